#include "solve/geometry.h"

#include <algorithm>
#include <numbers>

#include "solve/prepare.h"

namespace shrinklab {

Description describe(const Design& raw_design) {
  const RawData data(raw_design);
  const std::vector<Rows> all{{0, data.n}};
  const Moments<double> moments = checked_moments(data, all, typical_values(data, all));
  const int width = count(data.columns);
  Description out{{}, {}, Matrix<double>(width, width)};
  for (int k = 0; k < width; ++k) {
    out.means.push_back(moments.shifts[k] + moments.sums[k] / data.n);
    out.standard_deviations.push_back(std::sqrt(std::max(0.0, moments.centred(k, k)) / data.n));
    for (int j = 0; j <= k; ++j) {
      const double scale = data.n * out.standard_deviations[j] * out.standard_deviations[k];
      if (scale > 0)
        out.correlations(j, k) = j == k ? 1 : std::clamp(moments.centred(j, k) / scale, -1.0, 1.0);
    }
  }
  mirror_upper(out.correlations);
  return out;
}

std::vector<PlanePoint> rss_contour(const Regression& regression, const PlanePoint& centre,
                                    const PlanePoint& through) {
  // With XᵀX = RᵀR, the contour is a circle in u = R·(β − centre). It starts at the given point.
  const double r00 = std::sqrt(regression.xtx(0).to_double());
  const double r01 = regression.xtx(0, 1).to_double() / r00;
  const double r11 =
      std::sqrt((regression.xtx(1) - square(regression.xtx(0, 1)) / regression.xtx(0)).to_double());
  PlanePoint u{r00 * (through[0] - centre[0]) + r01 * (through[1] - centre[1]),
               r11 * (through[1] - centre[1])};

  constexpr int kSides = 96;
  const double cosine = std::cos(2 * std::numbers::pi / kSides);
  const double sine = std::sin(2 * std::numbers::pi / kSides);
  std::vector<PlanePoint> out;
  for (int i = 0; i <= kSides; ++i) {
    const double second = u[1] / r11;
    out.push_back({centre[0] + (u[0] - r01 * second) / r00, centre[1] + second});
    u = {cosine * u[0] - sine * u[1], sine * u[0] + cosine * u[1]};
  }
  return out;
}

}  // namespace shrinklab
