// The story's wordings, several for each kind of event. Those of each enemy are in the content.

export const PROSE = {
  start: [
    "The village drew lots for who should go into the hill, and {hero} was out when they drew them. So here stands {hero} at the door, with {hp} hp and {attack} attack.",
    "It is only a small dungeon, everyone said, and nobody offered to come. {hero} stands at the door with {hp} hp, {attack} attack and a packed lunch.",
    "Many footprints lead up to the door in the hill. {hero}, who has {hp} hp and {attack} attack, decides not to count the ones that lead away.",
    "{hero} said it at the inn, loudly, in front of people. Now it is morning, and here is the dungeon, and {hp} hp and {attack} attack will have to do.",
    "Rain is coming, and the only roof for miles has a skull over the door. {hero} has {hp} hp, {attack} attack, and no hat.",
  ],
  enter: {
    item: [
      "{hero} enters a storeroom, where the shelves have outlasted whatever they were for.",
      "{hero} steps into a little chapel. The god has moved out and left some things behind.",
      "{hero} finds a room where somebody once made camp, and did not stay to pack.",
      "{hero} shoulders into a quiet room. For once it is the good kind of quiet.",
    ],
    merchant: [
      "{hero} enters a room with a lamp in it. A merchant sits by a blanket of wares, as if this were market day.",
      '{hero} walks in on a merchant, who sits by a blanket of wares. "No rent," the merchant explains, "and no complaints."',
      "{hero} follows a smell of tea to a merchant, sitting by a blanket of wares. All of it is second-hand, and one of the hands is still there.",
      "{hero} comes upon a merchant sitting by a blanket of wares. He looks his customer over like future stock.",
    ],
    enemy: [
      "{hero} enters a room where the bones have been swept into a neat pile. Something lives here, and is proud of it.",
      "{hero} eases the door open without a sound, and treads on a plate.",
      "{hero} ducks under a low arch. The torch flame leans back toward the door.",
      "{hero} goes down six worn steps into a room that has just stopped moving.",
    ],
    boss: [
      "{hero} comes to the last door. It has no lock, and has never needed one.",
      "{hero} enters the last hall, where the pillars are notched at about the height of a neck.",
      "{hero} walks into the last room. The torch burns low and violet, and the echo does not come back.",
      "{hero} reaches the end of the dungeon: a round hall, swept bare, with room to swing something very long.",
    ],
  },
  find: {
    potion: [
      "On a ledge stands a potion, as green as a pond and about as inviting.",
      "In a corner sits a green potion with a skin on it. The label says only SORRY.",
      "Here is a flask of something green. When the flask stops moving, the potion does not.",
      "A green potion has been left out. The mice have not touched it, and they have eaten the table.",
    ],
    sword: [
      "A sword lies in the dust, long and plain, with a grip worn to the shape of another hand.",
      "A sword is propping up a shelf. It is notched and gray, and clearly meant for better things.",
      "A sword is stuck in a stone. It comes out at the first pull, the stone being mostly cheese.",
      "A skeleton holds out a narrow, rust-freckled sword, hilt first, as if tired of it.",
    ],
  },
  offer: {
    potion: [
      'The merchant holds up a green potion with lumps in it. "The lumps are where the good is."',
      "The merchant offers a potion as green as a bruise, and stands upwind to uncork it.",
      '"Made it myself," says the merchant, offering a cloudy green potion. "Not on purpose."',
    ],
    sword: [
      'The merchant offers a broad, bright sword. "Sold it four times," he says. "It always finds its way back."',
      "The merchant unwraps a slim sword with a name on the blade, and keeps a thumb over the name.",
      'The merchant offers a heavy sword with a spotless edge. "The last owner never had time to use it."',
    ],
  },
  bought: [
    "{hero} buys it, and is given change in a coin that bends.",
    "{hero} haggles hard, and buys it for only a little more than the asking price.",
    "{hero} buys it, and asks about refunds. The merchant says that it has never come up.",
  ],
  notBought: [
    "{hero} asks the price twice, and cannot afford it either time.",
    "{hero} cannot afford it, and offers to pay on the way back. The merchant laughs until he coughs.",
    "The price would buy a farm. {hero} cannot afford it, and pretends not to like the color.",
  ],
  potion: [
    "{hero} drinks it with both eyes shut, gains {amount} hp, and now has {hp}.",
    "It tastes the way it looks. {hero} gains {amount} hp, for a total of {hp}.",
    "{hero} drinks, chews, and gains {amount} hp, which makes {hp}.",
    "It goes down fighting. {hero} gains {amount} hp and stands at {hp}.",
  ],
  uselessPotion: [
    "{hero} drinks every drop and gains 0 hp, staying at {hp}. It may have been paint.",
    "{hero} drinks it and waits. A gain of 0 hp leaves {hp}, and the taste.",
  ],
  sword: [
    "{hero} tries a swing, and the air gets out of the way. Attack rises by {amount}, to {attack}.",
    "It sits in the hand like an old argument. {hero} gains {amount} attack, for a total of {attack}.",
    "{hero} finds the sharp end at the second try, and gains {amount} attack, which makes {attack}.",
  ],
  uselessSword: [
    "It is painted wood. {hero} gains 0 attack, and still has {attack}.",
    "The blade droops. {hero} gains 0 attack, stays at {attack}, and carries it for the look of the thing.",
  ],
  blow: {
    weak: [
      "{hero} slips, and strikes {enemy} on the way down",
      "{hero} hits {enemy} with the flat of the blade",
      "{hero} aims for the heart of {enemy} and gets a corner",
      "{hero} prods {enemy}, almost politely",
      "{hero} swings too early, and catches {enemy} with the apology",
      "{hero} scratches {enemy} and blames the light",
      "{hero} closes both eyes, and hits {enemy} regardless",
    ],
    fair: [
      "{hero} steps in and cuts at {enemy}",
      "{hero} strikes {enemy} just as the drill sergeant taught",
      "{hero} ducks, turns, and catches {enemy} on the backswing",
      "{hero} hacks at {enemy} with more heart than style",
      "{hero} feints high and takes {enemy} low",
      "{hero} goes at {enemy} like someone clearing brambles",
      "{hero} waits for an opening, tires of waiting, and makes one in {enemy}",
    ],
    strong: [
      "{hero} deals {enemy} the sort of blow that gets into songs",
      "{hero} swings with both hands, and {enemy} is in exactly the wrong place",
      "{hero} shouts something that was meant to be words, and runs {enemy} through",
      "{hero} strikes {enemy} so hard that dust sifts from the roof",
      "{hero} thinks of the tax collector, and lets {enemy} have it",
      "{hero} trips, flails, and lands on {enemy} the best stroke of a lifetime",
      "{hero} brings the blade down on {enemy} with a note like a church bell",
    ],
  },
  /** What follows a blow. {target} is whoever took it. */
  harm: [
    "{damage} damage, and {target} has {hp} hp left.",
    "{damage} damage, which leaves {target} {hp} hp.",
    "{damage} damage. {target} is down to {hp} hp.",
  ],
  death: [
    "{hero} has been killed by {enemy}. In the village they leave a lamp in the window, until the oil gets dear.",
    "So {hero} is killed by {enemy}, some way short of a ballad.",
    "{hero} falls, killed by {enemy}. The torch rolls a little way on by itself, and goes out.",
    "{hero} thinks of a much better plan, and is killed by {enemy}. The door in the hill swings open for the next.",
  ],
  victory: [
    "Behind the throne is a stair, and at the top of the stair it is still only afternoon. {hero} climbs out with {hp} hp.",
    "{hero} walks home with {hp} hp. Nobody will believe it, and by the third telling they will be right not to.",
    "There is no treasure, only a back door and a smell of wet grass. With {hp} hp left, {hero} finds that it will do.",
  ],
  quit: [
    "{hero} remembers a pot left on the fire, and goes home.",
    "{hero} thinks it over, and takes up beekeeping.",
  ],
} as const;
