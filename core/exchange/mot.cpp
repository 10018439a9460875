// MOTChallenge: a row for each box, with frames counted from 1.

#include "core/base/error.h"
#include "core/exchange/fields.h"
#include "core/system/files.h"

#include <cmath>

namespace amble {
namespace {

constexpr float occludedVisibility = 0.5F;

bool hasBox(const std::vector<std::string>& fields) {
    return fields.size() >= 6 && std::all_of(fields.begin() + 2, fields.begin() + 6, numberIn);
}

bool isRow(const std::vector<std::string>& fields) {
    return hasBox(fields) && numberIn(fields[0]) && numberIn(fields[1]);
}

bool holdsMot(const Path& file) {
    if (!hasExtension(file, {".txt", ".csv", ".tsv"}) || file.parent_path().filename() == "det")
        return false;
    std::string start = startOf(file);
    std::erase(start, '"');
    // YOLO's rows may be as long, but their second field is a fraction.
    return lowerAscii(toText(file.filename())) == "gt.txt" ||
           std::ranges::any_of(fieldsOf(start, {}), [](const auto& line) {
               const std::vector<std::string>& fields = line.second;
               return isRow(fields) && numberIn(fields[1]) == int(numberIn(fields[1]).value_or(0)) &&
                      numberIn(fields[5]) > 1 && numberIn(fields[4]) > 1;
           });
}

MarkedVideo readMot(const std::vector<Path>& files) {
    const Path& file = files.front();
    const Path classFile = file.parent_path() / "labels.txt";
    const std::vector<std::string> classes =
        exists(classFile) ? readNames(classFile) : std::vector<std::string>{"pedestrian"};
    MarkedVideo video{.firstNumber = 1};
    bool begun = false;
    for (const auto& [line, fields] : readFields(file)) {
        const std::string where = phrase("{}, line {}", toText(file), line);
        if (!begun && !hasBox(fields) && (!numberIn(fields[0]) || fields.size() == 1))
            continue; // a title or a header
        begun = true;
        if (fields.size() < 6)
            throw Error(Fault::BadInput, "{}: a row needs frame, track, left, top, width and height.", where);
        const auto number = [&](std::size_t place) { return float(requireNumber(fields[place], where)); };
        Mark mark{.frame = requireWhole(fields[0], where),
                  .track = requireWhole(fields[1], where),
                  .box = {number(2), number(3), number(4), number(5)},
                  .category = "pedestrian"};
        // With ten fields, the last three are a place in the world, and there is no class.
        if (const int kind = fields.size() == 8 || fields.size() == 9 ? requireWhole(fields[7], where) : -1;
            kind > 0)
            mark.category = kind <= std::ssize(classes) ? classes[kind - 1] : std::format("class {}", kind);
        const float confidence = fields.size() > 6 ? number(6) : 1;
        mark.score = confidence > 0 && confidence < 1 ? confidence : 1;
        mark.occluded = fields.size() == 9 && number(8) > 0 && number(8) <= occludedVisibility;
        if (confidence == 0)
            ++video.skipped[phrase("boxes that are marked to be ignored")];
        else if (fields.size() == 9 && number(8) == 0)
            ++video.skipped[phrase("boxes whose visibility is 0")];
        else
            video.marks.push_back(std::move(mark));
    }
    return video;
}

void writeMot(const Path& folder, const VideoToWrite& video) {
    std::string rows;
    // The last three columns: counted, of class 1 (pedestrian), and how much is visible.
    for (const Mark& mark : video.marks)
        rows += std::format("{},{},{:.2f},{:.2f},{:.2f},{:.2f},1,1,{}\n", mark.frame + 1, mark.track.value_or(-1),
                            mark.box.x, mark.box.y, mark.box.width, mark.box.height,
                            mark.occluded ? occludedVisibility : 1);
    writeFile(folder / "gt" / "gt.txt", rows);
    writeFile(folder / "gt" / "labels.txt", "person\n");
    writeFile(
        folder / "seqinfo.ini",
        std::format(
            "[Sequence]\nname={}\nimDir=img1\nframeRate={}\nseqLength={}\nimWidth={}\nimHeight={}\nimExt=.jpg\n",
            toText(folder.filename()), std::max(1L, std::lround(video.fps)), video.frames, video.width,
            video.height));
}

} // namespace

BoxFormat motFormat() {
    return {"mot",
            holdsMot,
            [](const Path& file) { return file; },
            [](const std::vector<Path>& files) { return std::vector{readMot(files)}; },
            writeMot,
            "img1",
            phraseLater("walks, labels, scores or keyframes"),
            BoxFormat::Frames::ByNumberedPicture};
}

} // namespace amble
