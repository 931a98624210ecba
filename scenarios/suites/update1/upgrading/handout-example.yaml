title: The handout's list of five properties from sets 1 and 7
topic: upgrading
rules: {starting_cash: 2000}
board: avenues
players: [Matt, Nell]
moves:
  - Matt: roll to Boardwalk, buy
  - Nell: roll to States Avenue, pass
  - Matt: roll to Vermont Avenue, buy
  - Nell: roll to Go
  - Matt: roll to Park Place, buy
  - Nell: roll to Marvin Gardens, pass
  - Matt: roll to Connecticut Avenue, buy
  - Nell: roll to Go
  - Matt: roll to Oriental Avenue, buy
  - Nell: roll to Indiana Avenue, pass
  - Matt: upgrade Park Place
  - Matt: roll to Go
  - Nell: roll to Go
expect:
  prints: |
    Which property do you want to upgrade?
    0. Oriental Avenue [$ 50]
    1. Vermont Avenue [$ 50]
    2. Connecticut Avenue [$ 50]
    3. Park Place [$200]
    4. Boardwalk [$200]
    Your choice:
  cash: {Matt: 730}  # 2000 - 400 - 100 - 350 - 120 - 100 - 200
  upgrades: {Park Place: h}
