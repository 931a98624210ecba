title: A whole game without a turn limit, played until bankruptcies leave one player
topic: ending
rules: {starting_cash: 1000, max_rerolls: 1}
board: planets
players: [Hamish, Imogen, Jiro]
seed: 1
moves:
  - Hamish: roll, buy
  - Imogen: roll, buy
  - Jiro: roll
  - Hamish: upgrade Saturn, roll, buy, upgrade Saturn, upgrade Earth, roll, buy
  - Imogen: roll
  - Jiro: roll, buy
  - Hamish: upgrade Earth, upgrade Uranus, upgrade Saturn, roll
  - Imogen: roll
  - Jiro: roll, buy
  - Hamish: roll
  - Imogen: roll
  - Jiro: roll, buy
  - Hamish: roll
  - Imogen: roll
  - Jiro: roll, pass
  - Hamish: upgrade Uranus, roll
  - Imogen: upgrade Jupiter, upgrade Jupiter, roll
  - Jiro: roll
  - Hamish: upgrade Saturn, upgrade Uranus, upgrade Saturn, roll
  - Imogen: roll
  - Jiro: roll
  - Hamish: upgrade Earth, upgrade Uranus, upgrade Earth, upgrade Earth, roll
  - Imogen: roll, buy
  - Jiro: upgrade Asteroid Belt, upgrade Oort Cloud, upgrade Venus, upgrade Oort Cloud, roll
  - Hamish: upgrade Uranus, roll
  - Imogen: upgrade The Moon, roll, buy
  - Jiro: roll
  - Hamish: roll
  - Imogen: upgrade Neptune, upgrade Jupiter, roll, buy
  - Jiro: roll
  - Hamish: roll
  - Imogen: roll, pass
  - Jiro: roll
  - Hamish: roll
  - Imogen: upgrade Mars, upgrade The Moon, upgrade Jupiter, roll
  - Jiro: upgrade Oort Cloud, upgrade Asteroid Belt, upgrade Venus, upgrade Oort Cloud, roll
  - Jiro: sell Asteroid Belt, sell Asteroid Belt, sell Venus, sell Venus, sell Oort Cloud, sell Oort Cloud
  - Jiro: sell Oort Cloud, sell Oort Cloud
  - Hamish: upgrade Oort Cloud, upgrade Venus, upgrade Asteroid Belt, upgrade Venus, roll
  - Imogen: upgrade Jupiter, upgrade The Moon, roll
  - Hamish: sell Oort Cloud, upgrade Oort Cloud, upgrade Oort Cloud, upgrade Asteroid Belt, upgrade Asteroid Belt
  - Hamish: upgrade Asteroid Belt, roll
  - Imogen: upgrade Mars, roll, buy, upgrade Neptune, roll, sell The Moon, sell Mars, sell The Moon
  - Hamish: upgrade Venus, roll, upgrade Oort Cloud, upgrade Asteroid Belt, upgrade Venus, sell Oort Cloud
  - Hamish: roll
  - Imogen: roll, roll
  - Hamish: roll
  - Imogen: upgrade Mars, roll, sell Neptune, sell The Moon, sell Neptune, sell Jupiter, sell Mars
  - Imogen: sell Mars, sell Jupiter, sell Jupiter, sell Jupiter, sell Jupiter
expect:  # as the engine played it
  turns: 44
  out: [Imogen, Jiro]
  cash: {Hamish: 2036}
  winners: [Hamish]
