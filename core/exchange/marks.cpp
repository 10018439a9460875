#include "core/exchange/marks.h"

#include "core/base/declared.h"
#include "core/base/error.h"
#include "core/base/settings.h"
#include "core/system/files.h"

#include <set>

namespace amble {
namespace {

std::vector<Path> filesUnder(const Path& path) {
    if (!exists(path))
        throw Error(Fault::Missing, "{} does not exist.", toText(path));
    if (!is_directory(path))
        return {path};
    std::vector<Path> files;
    for (std::filesystem::recursive_directory_iterator entry(path), end; entry != end; ++entry) {
        if (const std::string name = toText(entry->path().filename()); name.starts_with('.') || name == "__MACOSX")
            entry.disable_recursion_pending();
        else if (entry->is_regular_file())
            files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

} // namespace

void MarkedVideo::append(MarkedVideo other) {
    const std::set<std::string> own(images.begin(), images.end());
    if (other.images.empty() ||
        std::ranges::any_of(other.images, [&](const auto& stem) { return own.contains(stem); }))
        throw Error(Fault::BadInput, "{} is of the same frames as {}, so it is left out.", toText(other.source),
                    toText(source));
    std::ranges::move(other.images, std::back_inserter(images));
    std::ranges::move(other.marks, std::back_inserter(marks));
    for (const auto& [what, count] : other.skipped)
        skipped[what] += count;
}

const std::vector<BoxFormat>& boxFormats() {
    static const std::vector<BoxFormat> all{
        AMBLE_DECLARED(BoxFormat(), motFormat)(),  AMBLE_DECLARED(BoxFormat(), cvatFormat)(),
        AMBLE_DECLARED(BoxFormat(), cocoFormat)(), AMBLE_DECLARED(BoxFormat(), yoloFormat)(),
        AMBLE_DECLARED(BoxFormat(), vocFormat)(),
    };
    return all;
}

std::vector<MarkedVideo> readBoxFiles(const Path& path, const std::string& format) {
    if (!format.empty() && !std::ranges::contains(boxFormats(), lowerAscii(format), &BoxFormat::name))
        throw Error(Fault::Usage, "There is no format '{}'.{}", format, offerNames(format, namesOf(boxFormats())));
    const std::vector<Path> files = filesUnder(absolute(path).lexically_normal());
    std::vector<std::string> found;
    std::vector<MarkedVideo> videos;
    for (const BoxFormat& each : boxFormats()) {
        if (!format.empty() && each.name != lowerAscii(format))
            continue;
        std::map<Path, std::vector<Path>> groups;
        // A single file of a named format is read whatever it looks like, so that the error says what is wrong.
        for (const Path& file : files)
            if (each.holds(file) || (!format.empty() && !is_directory(path))) {
                requireFileSize(file, largestBoxFile, "boxes");
                groups[each.groupOf(file)].push_back(file);
            }
        if (!groups.empty())
            found.push_back(each.name);
        for (const auto& [group, members] : groups)
            for (MarkedVideo& video : each.read(members))
                videos.emplace_back(std::move(video)).source = group;
    }
    if (found.empty())
        throw Error(Fault::BadInput, "{} holds no boxes in {}.", toText(path),
                    format.empty() ? phrase("any of these formats: {}", join(namesOf(boxFormats())))
                                   : phrase("the format {}", format));
    if (found.size() > 1)
        throw Error(Fault::Usage, "{} holds boxes in several formats: {}. Name the one to read.", toText(path),
                    join(found));
    return videos;
}

const BoxFormat& boxFormat(const std::string& name) {
    return *std::ranges::find(boxFormats(), name, &BoxFormat::name);
}

} // namespace amble
