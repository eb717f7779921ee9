#include "core/arena/estimate.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace estaminet::arena {

void Estimate::add(double sample)
{
    ++m_count;
    m_sum += sample;
    m_sumOfSquares += sample * sample;
}

double Estimate::mean() const
{
    return m_count == 0 ? 0 : m_sum / m_count;
}

double Estimate::margin() const
{
    if (m_count < 2)
        return std::numeric_limits<double>::infinity();
    constexpr double standardErrors = 1.96;
    const double variance = std::max(0.0, m_sumOfSquares - m_sum * mean()) / (m_count - 1);
    return standardErrors * std::sqrt(variance / m_count);
}

} // namespace estaminet::arena
