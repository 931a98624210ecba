hoarding.out: main.cpp
	g++ -o hoarding.out main.cpp
