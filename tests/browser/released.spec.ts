// Links and stored text that a released page made. Each must keep its meaning, with no complaint.
import { expect, test } from "./fixtures.js";

/** A link, and what it shows: texts, or after `@` the accessible names of buttons that are there. */
const LINKS: [string, ...string[]][] = [
  ["atlas?piece=FAD&from=b2&board=10x8", "@d4, leap", "On the empty 10x8 board"],
  ["atlas?name=Shogi%20pawn&piece=fW", "@d4, Shogi pawn"],
  ["atlas?piece=R&friends=d6&enemies=f4&view=moves", "@d6, friend", "@f4, enemy, capture by ride"],
  ["atlas?piece=gQ&friends=&enemies=", "0 moves from d4"],
  ["atlas?piece=N&view=count", "@a1, 2 moves"],
  ["atlas?piece=N&view=distance&from=a1", "@h8, 6 moves away"],
  ["atlas?piece=N&view=difference&versus=W", "@e5, difference +4"],
  ["atlas?q=kuda&tradition=chess", "1 piece"],
  ["atlas?q=&tradition=", "125 pieces"],
  ["geometry?union=R&and=N", "Rook 14.00 + Knight 5.25 = Chancellor 19.25"],
  ["geometry?union=&and=&turns=", "With no moves there is no piece."],
  ["geometry?piece=N&turns=r90,mx", "Quarter turn, then left-right mirror = diagonal mirror"],
  ["geometry?orbits=C&vector=-3,3", "(-3,3) is diagonal", "The dots are the steps of Camel."],
  ["geometry?side=3&design=BN&walker=B&moves=2", "5 orbits", "Archbishop: 14.00", "32 dark, 0 light"],
  ["endgames?view=table&more=WD,%20(1,2)A&sort=-longest", "in 20 endgames"],
  ["endgames?white=R&black=&board=6x6", "The longest win is mate in 12."],
  ["endgames?view=endgame&white=Q&black=%20&board=8x8", "Type a piece"],
  ["endgames?white=R&position=c6,b8,h1&turn=black&play=none", "Black to move: White mates in"],
  ["endgames?white=Q&black=R&board=5x5&position=a1,e5,b3,-&turn=white&play=white", "Take back"],
  ["endgames?white=R&position=c6,b8,h1&map=2", "@a1, White mates in 2"],
  ["endgames?view=census&with=WFDNAHC&without=G&sort=-won&page=2&point=1093", "384 pieces", "WFDNAHC"],
  ["race?king=e3&pawn=c2&path=d2,c1", "Caught on c1, just after promoting."],
  ["race?king=8,6&pawn=c4&path=", "The pawn gets away."],
  ["notation?example=fools-mate&to=descriptive&style=full&knight=N&layout=bare", "P-KB3 P-K4 P-KN4"],
  ["notation?example=fools-mate&language=es&layout=columns&from=algebraic", "P3AR"],
  ["notation?example=fools-mate&to=pgn&game=1&ply=1&flip=1&names=black", "@f3, KB6, white pawn"],
  ["notation?example=fools-mate&flip=0&to=auto&from=auto&layout=run-in&names=none", "Q-R5 mate"],
  ["notation?example=fools-mate&fen=4k3/8/8/8/8/8/8/4K3%20w%20-%20-%200%201", "is illegal"],
  ["alkanes?name=4-methylpentane&hydrogens=1&spread=0", "The correct name is 2-methylpentane", "CH3"],
  ["alkanes?view=build&name=butane&tool=remove", "@Make propane"],
  ["alkanes?view=practice&carbons=4&seed=7&answer=2-methylpropane", "Correct: 2-methylpropane"],
  ["alkanes?view=isomers&carbons=9&page=2", "35 isomers", "3,3-diethylpentane"],
  ["cables?box=puzzle&view=play&size=9&seed=7&strand=-2", "8 cables to go"],
  ["cables?strand=", "Tap any cable"],
  ["cables?box=own&example=three&view=solve&page=1", "One strand uses all 3 cables."],
];

for (const [link, ...shown] of LINKS) {
  test(link, async ({ page }) => {
    await page.goto(`#/${link}`);
    for (const text of shown) {
      if (text.startsWith("@")) {
        await expect(page.getByRole("button", { name: text.slice(1), exact: true }).first()).toBeVisible();
      } else {
        await expect(page.locator("main")).toContainText(text, { timeout: 100_000 });
      }
    }
    await expect(page.getByText("The link’s")).toHaveCount(0);
  });
}

test("text stored in the first format opens whole", async ({ page }) => {
  const game = '[White "Réti"]\n\n1. Nf3 {ä “note”} d5 *\n';
  const cables = "[-->\n>----{\n";
  await page.addInitScript(
    (texts) => {
      localStorage.setItem("petak.v1.notation", texts.game);
      localStorage.setItem("petak.v1.cables", texts.cables);
    },
    { game, cables },
  );
  await page.goto("#/notation");
  await expect(page.getByLabel("Your game or page")).toHaveValue(game);
  await page.goto("#/cables?box=own");
  await expect(page.getByLabel("Your cables")).toHaveValue(cables);
});
