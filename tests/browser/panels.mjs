/** @type {Record<string, string>} Each panel, with a text that shows once its workers have answered. */
export const PANELS = {
  atlas: "mate in 17",
  geometry: "1,320,903",
  endgames: "in 18 endgames",
  armies: "Your move.",
  race: "The king catches",
  notation: "B-K7 mate",
  alkanes: "tetramethylundecane",
  cables: "Tap any cable",
};
