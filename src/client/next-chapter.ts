// Marks the link to the next chapter when it is within two screens, which the speculation rules wait for.
const observer = new IntersectionObserver(
  (links) => {
    for (const { target, isIntersecting } of links)
      if (isIntersecting) target.setAttribute("data-near", "");
  },
  { rootMargin: "200%" },
);
for (const link of document.querySelectorAll("a[rel=next]")) observer.observe(link);
