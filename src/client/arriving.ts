// Once the top of a page is painted, the rest of it is laid out (see Book.css).
requestAnimationFrame(() => setTimeout(() => delete document.documentElement.dataset.arriving));
