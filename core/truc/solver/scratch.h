#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace estaminet::truc::solver {

/// Working memory for a walk down a tree. Buffers are reused in stack order, so they stay in the cache.
class Scratch {
public:
    class Buffer {
    public:
        Buffer(Scratch& scratch, std::size_t size) : m_scratch(scratch)
        {
            if (scratch.m_inUse == scratch.m_buffers.size())
                scratch.m_buffers.emplace_back();
            std::vector<float>& storage = scratch.m_buffers[scratch.m_inUse++];
            if (storage.size() < size)
                storage.resize(size);
            m_numbers = {storage.data(), size};
        }
        Buffer(const Buffer&) = delete;
        Buffer& operator=(const Buffer&) = delete;
        ~Buffer() { --m_scratch.m_inUse; }

        /// Holds whatever the last user left.
        std::span<float> dirty() const { return m_numbers; }
        std::span<float> cleared() const
        {
            std::ranges::fill(m_numbers, 0.0F);
            return m_numbers;
        }

    private:
        Scratch& m_scratch;
        std::span<float> m_numbers;
    };

private:
    std::vector<std::vector<float>> m_buffers;
    std::size_t m_inUse = 0;
};

} // namespace estaminet::truc::solver
