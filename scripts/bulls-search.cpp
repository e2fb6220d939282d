// Searches for the 1A2B strategy with the fewest guesses over all secrets, and prints it as a module for
// shared/games/bulls/trees/. docs/built-in-bots.md has the commands.
//
// Depth-first branch and bound over sets of candidates. At each set it drops guesses that mirror another,
// ranks the rest by an estimate, and tries the best WIDTH of them. A finite width proves nothing.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace {

constexpr int MAX_LENGTH = 5;
constexpr int MAX_SCORES = 21;
constexpr int UNREACHABLE = 1'000'000;
constexpr int CODES_PER_LINE = 18;

using Digits = std::array<int8_t, MAX_LENGTH>;
/** Indices into the list of all codes, rising. */
using Codes = std::vector<uint16_t>;
using Parts = std::array<Codes, MAX_SCORES>;

/** A reordering of places, and the renaming of the digits guessed so far, that leaves every guess as it is. */
struct Mirror {
  std::vector<int> places;
  /** -1 for a digit that no guess has used: all of those are interchangeable. */
  std::array<int8_t, 10> digits;
};
using Mirrors = std::vector<Mirror>;

/** With a guess, `total` is what that guess achieves. Without one, the search found nothing below it. */
struct Finding {
  int total = 0;
  int guess = -1;
};

struct Option {
  float estimate;
  int floor;
  int guess;
};

uint64_t mix(uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

class Search {
 public:
  Search(int length, bool leadingZero, int width, int symbols, bool repeats)
      : length(length), leadingZero(leadingZero), width(width), symbols(symbols), repeats(repeats) {
    listCodes({}, 0, 0);
    tabulateScores();
    tabulateSizes();
  }

  int run(int tries, std::vector<std::string>& tree) {
    Codes all(codes.size());
    std::iota(all.begin(), all.end(), 0);
    int total = solve(all, tries, UNREACHABLE, firstMirrors());
    if (total < UNREACHABLE) write(all, tries, tree);
    return total;
  }

 private:
  const int length;
  const bool leadingZero;
  const int width;
  const int symbols;
  const bool repeats;
  std::vector<Digits> codes;
  /** Scores are numbered in order of A, then B, so the last is the win. */
  int win = 0;
  std::vector<uint8_t> scores;
  std::vector<int> floorBySize;
  std::vector<float> estimateBySize;
  std::unordered_map<uint64_t, Finding> findings;

  void listCodes(Digits code, int place, int used) {
    if (place == length) return codes.push_back(code);
    for (int digit = place == 0 && !leadingZero; digit < symbols; digit++) {
      code.at(place) = digit;
      if (repeats || !(used >> digit & 1)) listCodes(code, place + 1, used | 1 << digit);
    }
  }

  void tabulateScores() {
    int numbers[MAX_LENGTH + 1][MAX_LENGTH + 1], count = 0;
    for (int a = 0; a <= length; a++)
      for (int b = 0; a + b <= length; b++)
        if (a != length - 1 || b != 1) numbers[a][b] = count++;
    win = count - 1;

    scores.reserve(codes.size() * codes.size());
    for (const Digits& secret : codes) {
      std::array<int8_t, 10> tallies{};
      for (int place = 0; place < length; place++) tallies[secret[place]]++;
      for (const Digits& guess : codes) {
        auto unmatched = tallies;
        int a = 0, shared = 0;
        for (int place = 0; place < length; place++) {
          a += secret[place] == guess[place];
          shared += unmatched[guess[place]]-- > 0;
        }
        scores.push_back(numbers[a][shared - a]);
      }
    }
  }

  void tabulateSizes() {
    floorBySize = {0};
    estimateBySize = {0};
    // At best one secret falls to the first guess, one for each other score to the second, and so on.
    for (long depth = 1, room = 1; floorBySize.size() <= codes.size(); depth++, room *= win)
      for (long i = 0; i < room && floorBySize.size() <= codes.size(); i++)
        floorBySize.push_back(floorBySize.back() + depth);
    // A rough fit to the totals of solved sets. It only orders the guesses.
    for (size_t size = 1; size <= codes.size(); size++)
      estimateBySize.push_back(size * (1 + 0.48 * std::log(size)) + 0.7 * (1 - 1.0 / size));
  }

  const uint8_t* scoresOf(int code) const { return &scores[code * codes.size()]; }

  Mirrors firstMirrors() const {
    Mirror mirror;
    mirror.places.resize(length);
    std::iota(mirror.places.begin(), mirror.places.end(), 0);
    mirror.digits.fill(-1);
    if (!leadingZero) mirror.digits[0] = 0;
    Mirrors mirrors;
    do mirrors.push_back(mirror);
    while (std::next_permutation(mirror.places.begin() + !leadingZero, mirror.places.end()));
    return mirrors;
  }

  Mirrors mirrorsAfter(const Mirrors& mirrors, int guess) const {
    const Digits& code = codes[guess];
    Mirrors kept;
    for (const Mirror& old : mirrors) {
      Mirror mirror = old;
      bool holds = true;
      int taken = 0;
      for (int place = 0; place < length; place++) {
        int from = code[old.places[place]], to = code[place];
        holds &= mirror.digits[from] < 0 ? old.digits[to] < 0 && !(taken >> to & 1) : mirror.digits[from] == to;
        taken |= 1 << to;
        mirror.digits[from] = to;
      }
      if (holds) kept.push_back(mirror);
    }
    return kept;
  }

  bool isFirstOfItsKind(int guess, const Mirrors& mirrors) const {
    for (const Mirror& mirror : mirrors) {
      Digits image{};
      auto names = mirror.digits;
      int unused = 0;
      for (int place = 0; place < length; place++) {
        int8_t& name = names[codes[guess][mirror.places[place]]];
        if (name < 0) {
          while (mirror.digits[unused] >= 0) unused++;
          name = unused++;
        }
        image[place] = name;
      }
      if (image < codes[guess]) return false;
    }
    return true;
  }

  Parts split(const Codes& set, int guess) const {
    Parts parts;
    for (int secret : set) parts[scoresOf(guess)[secret]].push_back(secret);
    parts[win].clear();
    return parts;
  }

  /** The same for two guesses that split the set alike, whatever scores name the parts. */
  uint64_t splitKey(const Codes& set, int guess) const {
    std::array<uint8_t, MAX_SCORES> names{};
    uint8_t named = names[win] = 1;
    uint64_t key = 0;
    for (int secret : set) {
      uint8_t& name = names[scoresOf(secret)[guess]];
      if (!name) name = ++named;
      key = mix(key + name);
    }
    return key;
  }

  static uint64_t setKey(const Codes& set, int tries) {
    uint64_t key = mix(tries);
    for (int code : set) key = mix(key + code + 1);
    return key;
  }

  /** A candidate that tells all the others apart, or all but two, cannot be bettered. */
  Finding plainBest(const Codes& set, int tries) const {
    int size = set.size();
    Finding best;
    if (size > win + 2) return best;
    for (int guess : set) {
      uint32_t seen = 0;
      for (int secret : set) seen |= 1u << scoresOf(guess)[secret];
      int parts = __builtin_popcount(seen);
      if (parts == size) return {2 * size - 1, guess};
      if (parts == size - 1 && tries >= 3) best = {2 * size, guess};
    }
    return best;
  }

  /** Every guess that might come in under the bound, best first. */
  std::vector<Option> rank(const Codes& set, int bound, const Mirrors& mirrors) const {
    const int size = set.size(), count = codes.size();
    // The number of parts alone rules out most guesses, and this loop vectorises.
    std::vector<uint32_t> seen(count);
    for (int secret : set) {
      const uint8_t* row = scoresOf(secret);
      for (int guess = 0; guess < count; guess++) seen[guess] |= 1u << row[guess];
    }

    std::vector<Option> options;
    for (int guess = 0; guess < count; guess++) {
      int parts = __builtin_popcount(seen[guess]);
      if (parts == 1 || 3 * size - parts - int(seen[guess] >> win) >= bound) continue;
      if (!isFirstOfItsKind(guess, mirrors)) continue;
      std::array<int, MAX_SCORES> sizes{};
      for (int secret : set) sizes[scoresOf(secret)[guess]]++;
      Option option{0, size, guess};
      for (int part = 0; part < win; part++) {
        option.estimate += estimateBySize[sizes[part]];
        option.floor += floorBySize[sizes[part]];
      }
      if (option.floor < bound) options.push_back(option);
    }
    std::stable_sort(options.begin(), options.end(),
                     [](const Option& one, const Option& other) { return one.estimate < other.estimate; });
    return options;
  }

  /** The total after this guess, or some value of at least `bound`. */
  int attempt(const Codes& set, const Option& option, int tries, int bound, const Mirrors& mirrors) {
    Parts parts = split(set, option.guess);
    // Small parts are cheap to solve, and each one solved tightens the bound on the large ones.
    std::sort(parts.begin(), parts.end(), [](auto& one, auto& other) { return one.size() < other.size(); });
    Mirrors next = mirrorsAfter(mirrors, option.guess);
    int total = option.floor;
    for (const Codes& part : parts) {
      if (part.empty()) continue;
      total -= floorBySize[part.size()];
      total += solve(part, tries - 1, bound - total, next);
      if (total >= bound) break;
    }
    return total;
  }

  /** The least total found for the set within `tries`, or some value of at least `bound`. */
  int solve(const Codes& set, int tries, int bound, const Mirrors& mirrors) {
    int size = set.size();
    if (tries < std::min(size, 2)) return UNREACHABLE;
    if (size <= 2) return 2 * size - 1;
    if (Finding plain = plainBest(set, tries); plain.guess >= 0) return plain.total;
    if (2 * size >= bound) return 2 * size;

    Finding& known = findings[setKey(set, tries)];
    if (known.guess >= 0 || known.total >= bound) return known.total;

    Finding best{bound, -1};
    std::unordered_set<uint64_t> tried;
    for (const Option& option : rank(set, bound, mirrors)) {
      if (option.floor >= best.total || !tried.insert(splitKey(set, option.guess)).second) continue;
      int total = attempt(set, option, tries, best.total, mirrors);
      if (total < best.total) best = {total, option.guess};
      if (int(tried.size()) == width) break;
    }
    known = best;
    return best.total;
  }

  /** Depth first, parts in order of score. Sets of one or two are left out: their first code is best. */
  void write(const Codes& set, int tries, std::vector<std::string>& tree) const {
    if (set.size() <= 2) return;
    int guess = plainBest(set, tries).guess;
    if (guess < 0) guess = findings.at(setKey(set, tries)).guess;
    std::string text;
    for (int place = 0; place < length; place++) text += '0' + codes[guess][place];
    tree.push_back(text);
    for (const Codes& part : split(set, guess)) write(part, tries - 1, tree);
  }
};

}  // namespace

int main(int count, char** arguments) {
  auto number = [&](int index) { return index < count ? std::atoi(arguments[index]) : -1; };
  int length = number(1), leadingZero = number(2), tries = number(3), width = number(4);
  int symbols = count > 5 ? number(5) : 10, repeats = count > 6 ? number(6) : 0;
  if (length < 2 || length > MAX_LENGTH || leadingZero < 0 || tries < 1 || width < 1 || symbols > 10 ||
      symbols < (repeats ? 2 : length) || (repeats && std::pow(symbols, length) > UINT16_MAX)) {
    std::fputs("Usage: search LENGTH(2-5) LEADING_ZERO(0|1) TRIES WIDTH [SYMBOLS(2-10) REPEATS(0|1)]\n", stderr);
    return 2;
  }

  std::vector<std::string> tree;
  int total = Search(length, leadingZero, width, symbols, repeats).run(tries, tree);
  if (total >= UNREACHABLE) {
    std::fputs("Found no strategy within that many tries.\n", stderr);
    return 1;
  }
  std::printf("// Printed by scripts/bulls-search.cpp with the arguments");
  for (int index = 1; index < count; index++) std::printf(" %s", arguments[index]);
  std::printf(": %d guesses in all.\n", total);
  std::printf("export default `");
  for (size_t i = 0; i < tree.size(); i++) std::printf("%c%s", i % CODES_PER_LINE ? ' ' : '\n', tree[i].c_str());
  std::printf("\n`;\n");
}
