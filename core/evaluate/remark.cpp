#include "core/evaluate/remark.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

#include <ranges>

namespace amble {
namespace {

std::string sentenceOf(const Remark& remark) {
    using enum Remark::Kind;
    const auto& [kind, count, label, values] = remark;
    switch (kind) {
    case Sentence:
        break;
    case VideosLeak:
        return phrase("This split leaks: {} video(s) are on both sides, so its scores will be too high.", count);
    case WindowsLeak:
        return phrase("This split leaks: overlapping windows of each walk are on both sides, so its scores will be "
                      "far too high.");
    case Withheld:
        return phrase("{} walk(s) are left out of training because they share a {} with the test side.", count,
                      describeGroup(label));
    case Unlabelled:
        return phrase("{} walk(s) have no {} label and are not used.", count, label);
    case OnlyTested:
        return phrase("Tested and never trained on, so only a gallery can name them: {} {}.", label,
                      someOf(values));
    case OnlyTrained:
        return phrase("Trained on and never tested: {} {}.", label, someOf(values));
    case Duplicates:
        return phrase("{} video(s) seem to be copies of others, and are split as one with them.", count);
    case VideosWithoutWalks:
        return phrase("{} video(s) have no walks, so they are in no score.", count);
    case FromScratch:
        return phrase("No pretrained weights were given, so the network is trained from scratch.");
    case DataChanged:
        return phrase("The project's walks or labels have changed since. These scores are of the data as it was.");
    case Unscored:
        return phrase("{} test walk(s) were too short or unreadable, and count as wrong.", count);
    }
    return join(values);
}

} // namespace

std::vector<std::string> describe(const std::vector<Remark>& remarks) {
    return remarks | std::views::transform(sentenceOf) | std::ranges::to<std::vector>();
}

std::string describeGroup(const std::string& target) {
    return target == "person" ? phrase("video") : phrase("person or video");
}

} // namespace amble
