// What must hold after every command, under either set of rules.

const eventsOf = (frame, type) => frame.events.filter((event) => event.type === type);

export const INVARIANTS = {
  "an offered command takes one turn": ({ before, after }) => after.turn === before.turn + 1,

  "figures are whole, and within their bounds": ({ after }) => {
    const { name: _, ...figures } = after.view.hero;
    const { hp, maxHp = hp, focus = 0, maxFocus = 0 } = figures;
    const isCount = (figure) => Number.isSafeInteger(figure) && figure >= 0;
    return Object.values(figures).every(isCount) && hp <= maxHp && focus <= maxFocus;
  },

  "an enemy in view is alive": ({ after }) => {
    const { enemy } = after.view;
    return enemy === null || (enemy.hp > 0 && enemy.hp <= enemy.maxHp);
  },

  "the game is lost just when the hero has no hp": ({ after }) => {
    const isDead = after.view.hero.hp === 0;
    return (
      isDead === (after.status === "lost") && eventsOf(after, "death").length === Number(isDead)
    );
  },

  "a win follows the boss's death, and only a win scores": ({ after }) => {
    const isWon = after.status === "won";
    const slewBoss = eventsOf(after, "kill").some(({ enemy }) => enemy === "boss");
    return isWon === slewBoss && isWon === after.score > 0;
  },

  "the hero's blow takes its damage from the enemy": ({ before, after }) => {
    return eventsOf(after, "attack").every(({ attacker, damage, hpLeft }) => {
      return attacker !== "hero" || hpLeft === Math.max(0, before.view.enemy.hp - damage);
    });
  },

  "every beat is told, with no blanks": ({ after: { text } }) => {
    return text.length > 0 && !/undefined|null|NaN|[{}]| {2}/.test(text.join(" "));
  },
};
