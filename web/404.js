// Some apps escape a link's "#", which makes its keys part of the path, and the host sends 404.html.
// The page's reader mends such links, so it is handed the text as it came.

const lastPart = location.pathname.split("/").at(-1) ?? "";
if (/[=%]/.test(lastPart)) location.replace(`./?${lastPart}${location.search}${location.hash}`);
