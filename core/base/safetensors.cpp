#include "core/base/safetensors.h"

#include "core/base/error.h"
#include "core/base/hash.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <cstring>

namespace amble {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors are little-endian");

constexpr auto metadataKey = "__metadata__";
constexpr auto checksumKey = "amble.xxh3";
constexpr std::size_t lengthField = sizeof(std::uint64_t);

/// In floating point, which no shape can overflow.
double byteCount(const TensorView& tensor) {
    static const std::map<std::string, int> sizes{{"F64", 8},  {"I64", 8}, {"F32", 4}, {"I32", 4}, {"F16", 2},
                                                  {"BF16", 2}, {"I16", 2}, {"I8", 1},  {"U8", 1},  {"BOOL", 1}};
    if (!sizes.contains(tensor.type))
        throw std::invalid_argument(phrase("it holds the unknown type {}", tensor.type));
    double count = sizes.at(tensor.type);
    for (const auto side : tensor.shape) {
        if (side < 0)
            throw std::invalid_argument(phrase("a shape is negative"));
        count *= double(side);
    }
    return count;
}

std::string checksum(const Safetensors& file) {
    Hash hash;
    for (const auto& [name, tensor] : file.tensors)
        hash.add(name).add(bytesOf<std::int64_t>(tensor.shape)).add(tensor.bytes);
    return hash.hex();
}

Safetensors parse(std::string_view bytes) {
    std::uint64_t length = 0;
    std::memcpy(&length, bytes.data(), std::min(lengthField, bytes.size()));
    if (bytes.size() < lengthField || length > bytes.size() - lengthField)
        throw std::invalid_argument(phrase("it is cut short or of another format"));
    const auto header = nlohmann::json::parse(bytes.substr(lengthField, length));
    const std::string_view data = bytes.substr(lengthField + length);
    Safetensors file;
    for (const auto& [name, entry] : header.items()) {
        if (name == metadataKey) {
            entry.get_to(file.metadata);
            continue;
        }
        const auto [begin, end] = entry.at("data_offsets").get<std::pair<std::size_t, std::size_t>>();
        TensorView tensor{entry.at("dtype"), entry.at("shape")};
        if (begin > end || end > data.size() || double(end - begin) != byteCount(tensor))
            throw std::invalid_argument(phrase("the tensor {} is cut short", name));
        tensor.bytes = data.substr(begin, end - begin);
        file.tensors[name] = std::move(tensor);
    }
    return file;
}

} // namespace

std::string Safetensors::header() const {
    nlohmann::json entries{{metadataKey, metadata}};
    entries[metadataKey][checksumKey] = checksum(*this);
    std::size_t size = 0;
    for (const auto& [name, tensor] : tensors) {
        entries[name] = {
            {"dtype", tensor.type}, {"shape", tensor.shape}, {"data_offsets", {size, size + tensor.bytes.size()}}};
        size += tensor.bytes.size();
    }
    std::string text = entries.dump();
    text.append((8 - text.size() % 8) % 8, ' '); // aligns the data
    const std::uint64_t length = text.size();
    return std::string(bytesOf(std::span(&length, 1))) + text;
}

std::string Safetensors::encode() const {
    std::string bytes = header();
    std::size_t size = bytes.size();
    for (const auto& [name, tensor] : tensors)
        size += tensor.bytes.size();
    bytes.reserve(size);
    for (const auto& [name, tensor] : tensors)
        bytes += tensor.bytes;
    return bytes;
}

Safetensors Safetensors::decode(std::string_view bytes, const std::string& name, bool verify) {
    try {
        Safetensors file = parse(bytes);
        if (const auto stored = file.metadata.extract(checksumKey);
            stored && verify && stored.mapped() != checksum(file))
            throw std::invalid_argument(phrase("its checksum does not match"));
        return file;
    } catch (const std::invalid_argument& problem) {
        throw Error(Fault::BadInput, "{} is damaged: {}.", name, problem.what());
    } catch (const nlohmann::json::exception&) {
        throw Error(Fault::BadInput, "{} is damaged: its header is not that of a safetensors file.", name);
    }
}

} // namespace amble
