title: When all decline, each is asked once and the property stays for sale
topic: auction
rules: {auctions: yes}
board: campus
players: [Yusuf, Zita, Ari]
moves:
  - Yusuf: roll to Music Hall, pass
  - Yusuf: pass
  - Zita: pass
  - Ari: pass
  - expect: {owners: {Music Hall: none}, cash: {Yusuf: 1500, Zita: 1500, Ari: 1500}}
  - Zita: roll to Music Hall, buy
expect:
  prints: No one decided to purchase Music Hall
