#include "core/base/hash.h"

#include <xxhash.h>

#include <format>

namespace amble {

Hash::Hash() : m_state(XXH3_createState(), XXH3_freeState) {
    XXH3_128bits_reset(m_state.get());
}

Hash& Hash::add(std::string_view bytes) {
    XXH3_128bits_update(m_state.get(), bytes.data(), bytes.size());
    return *this;
}

std::string Hash::hex() const {
    const XXH128_hash_t digest = XXH3_128bits_digest(m_state.get());
    return std::format("{:016x}{:016x}", digest.high64, digest.low64);
}

} // namespace amble
