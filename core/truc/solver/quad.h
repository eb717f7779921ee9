#pragma once

#include <cstddef>
#include <cstring>

namespace estaminet::truc::solver {

/// Four neighbouring numbers in one vector register, on any processor that g++ or clang knows. No operation
/// mixes them, so the results are the same bits with or without vector instructions.
struct Quad {
    static constexpr std::size_t width = 4;
    using Numbers = float __attribute__((vector_size(width * sizeof(float))));
    Numbers numbers{};

    static Quad all(float number) { return {Numbers{number, number, number, number}}; }
    static Quad at(const float* source)
    {
        Quad quad;
        std::memcpy(&quad.numbers, source, sizeof(Numbers));
        return quad;
    }
    void storeAt(float* target) const { std::memcpy(target, &numbers, sizeof(Numbers)); }
    void addTo(float* target) const { (at(target) + *this).storeAt(target); }

    Quad operator+(Quad other) const { return {numbers + other.numbers}; }
    Quad operator-(Quad other) const { return {numbers - other.numbers}; }
    Quad operator*(Quad other) const { return {numbers * other.numbers}; }
    Quad operator/(Quad other) const { return {numbers / other.numbers}; }
    Quad positivePart() const { return {numbers > Numbers{} ? numbers : Numbers{}}; }
    Quad oneWhereBelow(float limit) const
    {
        return {numbers < all(limit).numbers ? all(1).numbers : Numbers{}};
    }
};

} // namespace estaminet::truc::solver
