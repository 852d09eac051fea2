// Some apps turn a link's "#" into "%23", which makes the deal part of the path. The host then sends
// 404.html, and the site is wherever the "%23" is. The page's own reader decodes the rest.

const escapedLink = location.pathname.match(/^(.*?)%(?:25)*23(.*)/);
if (escapedLink) {
  const [, site, deal] = escapedLink;
  location.replace(`${location.origin}${site}#${deal}${location.search}${location.hash}`);
}
