#include "core/system/compression.h"

#include "core/base/error.h"

#include <zstd.h>

namespace amble {

std::string compress(std::string_view bytes) {
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), 1);
    if (ZSTD_isError(size) != 0) // with that much room, only memory can be lacking
        throw std::bad_alloc();
    frame.resize(size);
    return frame;
}

std::string decompress(std::string_view frame, const std::string& name) {
    constexpr std::size_t bestRatio = ZSTD_BLOCKSIZE_MAX / 4; // a block takes four bytes or more
    // The sizes that stand for "unknown" and for an error are the two largest.
    if (const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size()); size / bestRatio <= frame.size())
        if (std::string bytes(size, '\0'); ZSTD_decompress(bytes.data(), size, frame.data(), frame.size()) == size)
            return bytes;
    throw Error(Fault::BadInput, "{} is damaged: it cannot be decompressed.", name);
}

std::string compressedFile(std::string_view bytes) {
    const std::string frame = compress(bytes);
    return Safetensors{{{"compressed", {"U8", {std::ssize(frame)}, frame}}}}.encode();
}

std::optional<std::string> decompressedFile(const Safetensors& file, const std::string& name) {
    const auto frame = file.tensors.find("compressed");
    return frame == file.tensors.end() ? std::nullopt : std::optional(decompress(frame->second.bytes, name));
}

} // namespace amble
