#include "core/truc/solver/book.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

#if defined(__APPLE__)
#define READ_ONLY_SECTION ".const_data\n"
#elif defined(_WIN32)
#define READ_ONLY_SECTION ".section .rdata,\"dr\"\n"
#else
#define READ_ONLY_SECTION ".section .rodata\n"
#endif

// The assembler copies the file in at once, where megabytes of array literal would take minutes to compile.
asm(READ_ONLY_SECTION ".globl estaminet_truc_book, estaminet_truc_book_size\n"
                      ".balign 4\n"
                      "estaminet_truc_book_size: .long estaminet_truc_book_end - estaminet_truc_book\n"
                      "estaminet_truc_book: .incbin \"" ESTAMINET_TRUC_BOOK "\"\n"
                      "estaminet_truc_book_end:\n"
                      ".text\n");

namespace estaminet::truc::solver {

extern const std::uint32_t shippedSize asm("estaminet_truc_book_size");
extern const char shippedBytes[] asm("estaminet_truc_book"); // NOLINT(modernize-avoid-c-arrays): size unknown

namespace {

/// Checking the book brought all of it into memory, and a game needs a few of its entries. The system maps
/// those again from the program's file.
void unmapShippedBytes()
{
#ifdef __linux__
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    void* start = const_cast<char*>(shippedBytes);
    std::size_t size = shippedSize;
    if (std::align(page, page, start, size))
        madvise(start, size - size % page, MADV_DONTNEED);
#endif
}

} // namespace

const Book& Book::shipped()
{
    static const Book book = [] {
        Book checked = read({shippedBytes, shippedSize}).value();
        unmapShippedBytes();
        return checked;
    }();
    return book;
}

} // namespace estaminet::truc::solver
