// How the family's hands and eyes reach today's page.

import { fileURLToPath } from "node:url";

export const project = fileURLToPath(new URL("../../..", import.meta.url));

export const table = `
  import { importBackup } from "../storage/backup.js";
  export const startTable = (app) => page.started({ app, importBackup });`;

export function controls({ app, importBackup }) {
  const session = () => app.seat.session.peek();
  return {
    look() {
      const { playerId, isLocked, scene, save, pupil, grownUp } = session();
      const notice = app.notices.shownTo(session());
      return {
        player: playerId,
        isLocked,
        link: scene.value?.deal.link,
        frame: scene.value?.frame,
        question: pupil.isAsleep.value ? undefined : pupil.question.value,
        tally: save.value?.tally,
        isAsleep: pupil.isAsleep.value,
        notice: notice?.kind,
        isPanelOpen: app.panels.isOpen.value,
        hasGrownUpsMoves: Boolean(grownUp),
      };
    },
    seat: (id) => app.seat.giveTo(id),
    flip: () => session().flip(),
    skip: () => session().grownUp?.skipToEnd(),
    answer: (given) => session().pupil.answer(given),
    newGame: () => (session().isLocked ? session().pupil.playAgain() : session().newGame()),
    openMenu() {
      app.panels.isOpen.value = true;
    },
    closeMenu() {
      app.panels.isOpen.value = false;
    },
    notify: (kind) => app.notices.show(kind, { text: () => kind }),
    ask: (...question) => app.device.ask(...question),
    importFile: (file, onChange) => importBackup(app, file, "Guest", onChange),
  };
}

/** What the tutor would be told of a child, from the records as they are stored. */
export async function pupilIn(bridge, player, saves) {
  const marked = saves.map((each) => ({ ...each, isUnderWay: !each.record.finished }));
  const found = { players: [player], saves: marked };
  const question = { decision: "pupil", values: { player: player.key }, found, stand_ins: [] };
  return (await bridge.call("consult", question)).value.answer;
}
