# The name is in every page's header and title. The tagline describes the site to search engines
# and in previews. The footer ends every page.
name: Two Midnights
tagline: An interactive rulebook for two small role-playing games. Read the rules, try them, and play.
footer: An unofficial rulebook, in our own words. It has no account and no tracking.
