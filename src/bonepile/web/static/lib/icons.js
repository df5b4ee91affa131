/** Line icons on a 24-unit grid. */

import { svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  again: "M5 4v5h5M5.5 9a7.5 7.5 0 11-.9 5",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  score: "M6 3h12v18H6zM6 8h12M12 3v18",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6h0M4.5 12h0M4.5 18h0",
  help: "M12 21a9 9 0 100-18 9 9 0 000 18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2.2M12 17h0",
  settings: "M4 7h8M16 7h4M4 17h4M12 17h8M14 4.5v5M10 14.5v5",
  hint: "M9.5 17h5M10.5 20.5h3M9 14c-1.5-1.2-2.5-2.7-2.5-5a5.5 5.5 0 0111 0c0 2.3-1 3.8-2.5 5z",
  count: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  friends:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6.5 0 0113 0M16 4.5a3.3 3.3 0 010 6.3M18.5 14.5a6.5 6.5 0 013 5.5",
  react: "M4 5h16v11h-9l-4 4v-4H4zM9 10.5h0M12 10.5h0M15 10.5h0",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  open: "M3 19V5h6l2 3h10v11z",
  delete: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
  rename: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  device: "M7 3h10v18H7zM11 17.5h2",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  resign: "M6 21V4M6 5h12l-3 4 3 4H6",
  swap: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  arrange: "M19 8H5M9 4L5 8l4 4M5 16h14M15 12l4 4-4 4",
  done: "M5 12.5l4.5 4.5L19 7.5",
  sort: "M4 7h16M4 12h11M4 17h6",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H9",
  pips: "M4 4h16v16H4zM8.5 15.5h0M12 12h0M15.5 8.5h0",
  numerals: "M4 4h16v16H4zM9.5 8.5h5L11 16",
  link: "M10 14l4-4M8.5 11L6 13.5a3.2 3.2 0 004.5 4.5l2.5-2.5M15.5 13l2.5-2.5A3.2 3.2 0 0013.5 6L11 8.5",
  fair: "M12 3l7.5 3v5.5c0 4.5-3 8-7.5 9.5-4.5-1.5-7.5-5-7.5-9.5V6zM8.5 12l2.5 2.5 4.5-5",
  warning: "M12 4l9 16H3zM12 10v4M12 17h0",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  computer: "M5 8h14v11H5zM12 8V4.5M12 4h0M9.5 12.5v1.5M14.5 12.5v1.5M2.5 12v3M21.5 12v3",
  trophy:
    "M7.5 4h9v5a4.5 4.5 0 01-9 0zM7.5 6H4a4 4 0 004 5M16.5 6H20a4 4 0 01-4 5M12 13.5V17M8 20l1-3h6l1 3z",
  fist: "M5 9.5a2 2 0 014 0V12M9 8a2 2 0 014 0v3.5M13 8a2 2 0 014 0v3.5M17 9.5a1.8 1.8 0 013.5 0V14a6 6 0 01-6 6H11a6 6 0 01-6-6V9.5M5 13h6a2 2 0 010 4H9.5M5 4.5L4 3M12 3V1.5M19 4.5L20 3",
  pad: "M5 5h14v16H5zM9 3v4M15 3v4M8.5 12h7M8.5 16h4",
  club: "M12 15a3 3 0 100-6 3 3 0 000 6zM9 3.5h6M9 20.5h6M3.5 9v6M20.5 9v6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  dice: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h0M15.5 8.5h0M12 12h0M8.5 15.5h0M15.5 15.5h0",
  offline:
    "M3 9.5a13 13 0 012.5-2M10 6.1a13 13 0 0111 3.4M6.5 13a8 8 0 013.5-2M15.5 11.7l2 1.3M9.7 16.2a3.5 3.5 0 014.6 0M12 19.5h0M4 3l16 18",
  screen: "M3 4h18v12H3zM12 16v4M8 20h8",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  closer: "M3.5 10.5a7 7 0 1014 0 7 7 0 00-14 0M15.5 15.5L21 21M7.5 10.5h6M10.5 7.5v6",
  further: "M3.5 10.5a7 7 0 1014 0 7 7 0 00-14 0M15.5 15.5L21 21M7.5 10.5h6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const path = svg("path", { d: PATHS[name] });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}
