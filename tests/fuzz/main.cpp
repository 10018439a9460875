// libFuzzer's entry. AMBLE_FUZZ names the parser; without it, the program writes each one's seed under corpus/.

#include "core/base/error.h"
#include "core/system/files.h"
#include "tests/fuzz/targets.h"

#include <cstdlib>

namespace {

const amble::FuzzTarget& chosenTarget() {
    const char* name = std::getenv("AMBLE_FUZZ");
    for (const amble::FuzzTarget& target : amble::fuzzTargets())
        if (!name)
            amble::writeFile("corpus/" + target.name + "/seed", target.seed);
        else if (target.name == name)
            return target;
    std::_Exit(name ? EXIT_FAILURE : EXIT_SUCCESS);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const amble::FuzzTarget& target = chosenTarget();
    try {
        target.parse({reinterpret_cast<const char*>(data), size});
    } catch (const amble::Error&) { // NOLINT(bugprone-empty-catch): the right answer to bad input
    }
    return 0;
}
