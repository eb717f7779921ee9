#pragma once

#include "core/troeven/solver/open_trick.h"

#include <vector>

namespace estaminet::troeven::search {

/// Remembers bounds on the leader's side's points at the start of a trick.
///
/// A proof is filed under the deal's shape: where the counting cards lie, and how many blanks of each suit
/// each hand has. It serves every deal of that shape in which the blanks that mattered lie in the same order.
/// Shapes are compared in full, so a proof is never wrong, whichever round it came from.
class ProofTable {
    struct Shape {
        std::uint64_t honours = 0;
        std::uint64_t lengths = 0;
        friend bool operator==(const Shape&, const Shape&) = default;
    };
    struct Slot {
        Shape shape;
        std::uint32_t order = 0;
        std::uint32_t orderMask = 0; ///< The part of Page::order() that the bounds depend on.
        CardSet goodLead;
        std::uint8_t atLeast = 0;
        std::uint8_t atMost = pointsInPack;
        std::uint8_t tricks = 0;
    };
    /// One cache line. The first slot keeps the proof with more tricks to go, which was dearer to find.
    struct alignas(64) Bucket {
        std::array<Slot, 2> entries;
    };

public:
    /// One deal's place in the table.
    class Page {
    public:
        Page(ProofTable& table, const OpenHands& hands);

        /// Whether it is known if the leader's side takes `needed` points. If so, it fills in the proof.
        bool find(int needed, Proof& proof) const;
        /// The lead that last worked in a deal of this shape, or no card.
        CardSet goodLead() const;
        void store(int needed, Proof proof, CardSet goodLead);

    private:
        CardSet blanksLeft() const;
        CardSet rankedBy(std::uint32_t orderMask) const;
        /// A byte for each suit: the holders of its blanks from the highest down, two bits each.
        std::uint32_t order() const;

        const OpenHands& m_hands;
        Shape m_shape;
        Bucket* m_bucket;
    };

private:
    static constexpr int bucketBits = 15;
    std::vector<Bucket> m_buckets{std::size_t{1} << bucketBits};
};

} // namespace estaminet::troeven::search
