#include "number/plain_form.h"

#include <algorithm>
#include <array>
#include <bit>

namespace shrinklab {
namespace {

struct Spelling {
  std::u16string_view forms;
  std::string_view plain;
};

constexpr auto kSpellings = std::to_array<Spelling>({
    {u"−‐‑‒–—―﹣➖˗", "-"},
    {u"﹢➕", "+"},
    {u"×·⋅∙∗✕✖xX", "*"},
    {u"÷⁄∕➗", "/"},
    {u"٫", "."},
    {u"[{", "("},
    {u"]}", ")"},
    {u"≈", "="},
    {u"E", "e"},
    {u"\t\n\r\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f"
     u"\u3000",
     " "},
    {u"\u200b\u200c\u200d\u200e\u200f\u061c\u2060\ufeff\u202a\u202c", ""},
});

constexpr std::u16string_view kFractions = u"½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑";
constexpr std::string_view kFractionTops = "11213123415113571";
constexpr std::string_view kFractionBottoms = "23344555566788889";
constexpr std::u16string_view kRaised = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
constexpr std::string_view kRaisedPlain = "0123456789-+";
/// The zeros of the digit runs in use: Arabic, Persian, the Indic scripts, Thai, Lao, Tibetan, Burmese,
/// Khmer, and subscripts.
constexpr std::u16string_view kZeros = u"٠۰०০੦૦୦௦౦೦൦๐໐༠၀០₀";

char32_t take_code_point(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  const int length = std::max(1, std::countl_one(first));
  char32_t code = first < 0x80 ? first : first & (0x7F >> length);
  bool valid =
      first < 0x80 || (length >= 2 && length <= 4 && static_cast<std::size_t>(length) <= text.size());
  for (int i = 1; valid && i < length; ++i) {
    valid = (text[i] & 0xC0) == 0x80;
    code = code << 6 | (text[i] & 0x3F);
  }
  text.remove_prefix(valid ? length : 1);
  return valid && code != 0 ? code : U'?';
}

/// Full-width forms and other scripts' digits as ASCII; other characters of the basic plane unchanged.
char16_t narrow(char32_t code) {
  if (code >= U'！' && code <= U'～') return static_cast<char16_t>(code - U'！' + U'!');
  if (code >= U'𝟎' && code <= U'𝟿') return static_cast<char16_t>(U'0' + (code - U'𝟎') % 10);
  for (const char32_t zero : kZeros) {
    if (code >= zero && code < zero + 10) return static_cast<char16_t>(U'0' + code - zero);
  }
  return code > 0xFFFF ? u'?' : static_cast<char16_t>(code);
}

}  // namespace

std::string plain_form(std::string_view text) {
  if (text.find_first_not_of("0123456789.-e") == std::string_view::npos) return std::string(text);
  std::string out;
  bool in_power = false;
  while (!text.empty()) {
    const char16_t c = narrow(take_code_point(text));
    const std::size_t raised = kRaised.find(c);
    const std::size_t fraction = kFractions.find(c);
    const auto spelling = std::ranges::find_if(
        kSpellings, [c](const Spelling& item) { return item.forms.find(c) != std::u16string_view::npos; });
    if (raised != std::u16string_view::npos) {
      // Raised digits are a power after a number, and otherwise the top of a fraction such as ⁶⁄₁₃.
      if (!in_power && !out.empty() && (out.back() == ')' || (out.back() >= '0' && out.back() <= '9')))
        out += '^';
      out += kRaisedPlain[raised];
    } else if (fraction != std::u16string_view::npos) {
      out += {' ', kFractionTops[fraction], '/', kFractionBottoms[fraction], ' '};
    } else if (spelling != kSpellings.end()) {
      out += spelling->plain;
    } else {
      out += c < 0x80 ? static_cast<char>(c) : '?';
    }
    in_power = raised != std::u16string_view::npos;
  }
  return out;
}

}  // namespace shrinklab
