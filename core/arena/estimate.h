#pragma once

namespace estaminet::arena {

/// The mean of independent samples, and how far to trust it.
class Estimate {
public:
    void add(double sample);

    int count() const { return m_count; }
    double mean() const;
    /// Half the width of the 95% interval, by the normal approximation. It is infinite below two samples.
    double margin() const;

    friend bool operator==(const Estimate&, const Estimate&) = default;

private:
    // Plain sums of a match's halves and quarters are exact, so the order of the samples cannot matter.
    int m_count = 0;
    double m_sum = 0;
    double m_sumOfSquares = 0;
};

} // namespace estaminet::arena
