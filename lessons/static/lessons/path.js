// path.css shows the course that the address names. This marks the same one on the map.
const links = [...document.querySelectorAll(".map a")];

function markOpenCourse() {
  const named = links.find((link) => link.hash === location.hash);
  const open = named ?? document.querySelector(".map [data-place]");
  for (const link of links) link.setAttribute("aria-current", link === open);
}

addEventListener("hashchange", markOpenCourse);
markOpenCourse();
