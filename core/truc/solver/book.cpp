#include "core/truc/solver/book.h"

#include <bit>

namespace estaminet::truc::solver {
namespace {

// The width of each field in bits.
constexpr int wordBits = 32;
constexpr int numberBits = 16;
constexpr int shareBits = 8;
constexpr int actionBits = 2;
constexpr int promiseBits = std::bit_width(unsigned{wholePromise});

/// Most situations have one sure action, whose number stands alone. This one says that shares follow.
constexpr int mixed = mostActions;
/// An entry begins with the length and the checksum of the rest.
constexpr std::size_t frameBytes = 2 * wordBits / 8;

class BitWriter {
public:
    template <class Number>
    void put(Number number, int bits)
    {
        for (int bit = 0; bit < bits; ++bit, ++m_written) {
            if (m_written % 8 == 0)
                m_bytes.push_back(0);
            const auto value = static_cast<std::uint32_t>(number) >> bit & 1U;
            m_bytes.back() = static_cast<char>(m_bytes.back() | value << m_written % 8);
        }
    }
    const std::string& bytes() const { return m_bytes; }

private:
    std::string m_bytes;
    std::size_t m_written = 0;
};

/// Past the end it reads zeros.
class BitReader {
public:
    explicit BitReader(std::string_view bytes) : m_bytes(bytes) {}

    template <class Number = int>
    Number take(int bits)
    {
        std::uint32_t number = 0;
        for (int bit = 0; bit < bits && m_read / 8 < m_bytes.size(); ++bit, ++m_read)
            number |= (static_cast<std::uint8_t>(m_bytes[m_read / 8]) >> m_read % 8 & 1U) << bit;
        return static_cast<Number>(number);
    }

private:
    std::string_view m_bytes;
    std::size_t m_read = 0;
};

/// FNV-1a.
std::uint32_t checksum(std::string_view bytes)
{
    std::uint32_t hash = 2166136261U;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619U;
    return hash;
}

void put(BitWriter& out, const Shares& shares)
{
    const auto sure = std::ranges::find(shares, wholeShare) - shares.begin();
    out.put(sure, actionBits);
    if (sure == mixed) {
        out.put(shares[0], shareBits);
        out.put(shares[1], shareBits);
    }
}

Shares takeShares(BitReader& in)
{
    Shares shares{};
    if (const int sure = in.take(actionBits); sure != mixed) {
        shares[sure] = wholeShare;
        return shares;
    }
    shares[0] = in.take<std::uint8_t>(shareBits);
    shares[1] = in.take<std::uint8_t>(shareBits);
    shares[2] = static_cast<std::uint8_t>(wholeShare - shares[0] - shares[1]);
    return shares;
}

/// Neighbouring hands are often promised the same, so one bit says whether a new number follows.
void put(BitWriter& out, const Promises& promises)
{
    std::uint16_t previous = 0;
    for (const std::uint16_t promise : promises) {
        out.put(promise != previous, 1);
        if (promise != previous)
            out.put(promise, promiseBits);
        previous = promise;
    }
}

Promises takePromises(BitReader& in)
{
    Promises promises{};
    std::uint16_t latest = 0;
    for (std::uint16_t& promise : promises) {
        if (in.take<bool>(1))
            latest = in.take<std::uint16_t>(promiseBits);
        promise = latest;
    }
    return promises;
}

/// The standing and its chance, which come first so that the rest can stay unread.
Opening takeHead(BitReader& in)
{
    return {.standing = Standing::fromIndex(in.take(numberBits) % Standing::count),
            .chance = std::bit_cast<float>(in.take<std::uint32_t>(wordBits))};
}

} // namespace

std::string Book::entryFor(const Opening& opening)
{
    BitWriter out;
    out.put(opening.standing.index(), numberBits);
    out.put(std::bit_cast<std::uint32_t>(opening.chance), wordBits);
    for (const int count : opening.hopelessHands.values)
        out.put(count, numberBits);
    out.put(opening.firstTrick.shares.size(), numberBits);
    for (const auto& [spot, situations] : opening.firstTrick.shares) {
        out.put(spot, numberBits);
        out.put(situations.size(), numberBits);
        for (const Shares& shares : situations)
            put(out, shares);
    }
    out.put(opening.promises.size(), numberBits);
    for (const auto& [key, promises] : opening.promises) {
        out.put(key, numberBits);
        put(out, promises);
    }

    BitWriter frame;
    frame.put(out.bytes().size(), wordBits);
    frame.put(checksum(out.bytes()), wordBits);
    return frame.bytes() + out.bytes();
}

std::optional<Book> Book::read(std::string_view bytes)
{
    if (!bytes.starts_with(header))
        return std::nullopt;
    bytes.remove_prefix(header.size());
    Book book;
    while (bytes.size() > frameBytes) {
        BitReader in(bytes);
        const auto length = in.take<std::size_t>(wordBits);
        const std::string_view content = bytes.substr(frameBytes, length);
        if (content.size() < length || checksum(content) != in.take<std::uint32_t>(wordBits))
            break;
        const Opening head = takeHead(in);
        book.m_entries[head.standing.index()] = bytes.substr(0, frameBytes + length);
        book.m_chances[head.standing] = head.chance;
        bytes.remove_prefix(frameBytes + length);
    }
    return book;
}

Opening Book::opening(Standing standing) const
{
    BitReader in(m_entries[standing.index()].substr(frameBytes));
    Opening opening = takeHead(in);
    for (int& count : opening.hopelessHands.values)
        count = in.take(numberBits);
    for (int spots = in.take(numberBits); spots > 0; --spots) {
        std::vector<Shares>& situations = opening.firstTrick.shares[in.take<Spot>(numberBits)];
        situations.resize(in.take(numberBits));
        for (Shares& shares : situations)
            shares = takeShares(in);
    }
    for (int endgames = in.take(numberBits); endgames > 0; --endgames) {
        const auto key = in.take<EndgameKey>(numberBits);
        opening.promises[key] = takePromises(in);
    }
    return opening;
}

std::string Book::bytes() const
{
    std::string all(header);
    for (const std::string_view entry : m_entries)
        all += entry;
    return all;
}

} // namespace estaminet::truc::solver
