// Some apps turn a link's "#" into "%23". The deal then becomes part of the path, so the host sends
// 404.html, which runs this. The page can read such a link, so go there, with the text as the
// query.

const lastPart = location.pathname.split("/").at(-1) ?? "";
if (/[=%]/.test(lastPart)) location.replace(`./?${lastPart}${location.search}${location.hash}`);
