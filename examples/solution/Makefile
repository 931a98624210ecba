CXX = g++
CXXFLAGS = -std=c++14 -Wall -Werror
OBJECTS = main.o Auction.o Board.o Console.o Game.o Rules.o Spaces.o Upgrades.o

hoarding.out: $(OBJECTS)
	$(CXX) $(CXXFLAGS) -o hoarding.out $(OBJECTS)

%.o: %.cpp $(wildcard *.h)
	$(CXX) $(CXXFLAGS) -c $<

.PHONY: clean
clean:
	rm -f hoarding.out $(OBJECTS)
