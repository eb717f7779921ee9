#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

namespace estaminet {

/// A short list stored in place, so that the states which hold one copy without allocating.
template <class T, int Capacity>
class BoundedList {
    static_assert(Capacity <= UINT8_MAX);

public:
    constexpr void append(const T& item)
    {
        assert(m_size < Capacity);
        m_items[m_size++] = item;
    }

    constexpr int size() const { return m_size; }
    constexpr bool empty() const { return m_size == 0; }
    constexpr bool full() const { return m_size == Capacity; }
    constexpr const T& operator[](int index) const { return m_items[index]; }
    constexpr const T& front() const { return m_items.front(); }
    constexpr const T& back() const { return m_items[m_size - 1]; }
    constexpr const T* begin() const { return m_items.data(); }
    constexpr const T* end() const { return m_items.data() + m_size; }

    friend constexpr bool operator==(const BoundedList& a, const BoundedList& b)
    {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    std::array<T, Capacity> m_items{};
    std::uint8_t m_size = 0;
};

} // namespace estaminet
