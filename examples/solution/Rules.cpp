#include "Rules.h"

#include <cstdlib>
#include <fstream>
#include <stdexcept>

namespace {

// The text after the colon on the next line, or "" if the file has no more lines.
std::string readValue(std::istream& file) {
  std::string line;
  std::getline(file, line);
  std::size_t colon = line.rfind(':');
  return colon == std::string::npos ? "" : line.substr(colon + 1);
}

int readNumber(std::istream& file) {
  return std::atoi(readValue(file).c_str());
}

bool readYesOrNo(std::istream& file) {
  return readValue(file).find("Yes") != std::string::npos;
}

}  // namespace

Rules::Rules(const std::string& fileName) {
  std::ifstream file(fileName);
  if (!file) {
    throw std::runtime_error("Could not open " + fileName);
  }
  startingCash = readNumber(file);
  turnLimit = readNumber(file);
  playersLeftToEnd = readNumber(file);
  setMultiplier = readNumber(file);
  housesBeforeHotel = readNumber(file);
  buildEvenly = readYesOrNo(file);
  moneyInFreeParking = readYesOrNo(file);
  auctionProperties = readYesOrNo(file);
  goMultiplier = readNumber(file);
  maxRerolls = readNumber(file);
}
