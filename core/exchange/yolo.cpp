// YOLO: a text file for each picture, with a class and a box in shares of the picture on each line.

#include "core/base/error.h"
#include "core/exchange/fields.h"
#include "core/system/files.h"

#include <QRegularExpression>

#include <span>

namespace amble {
namespace {

/// Ultralytics lists them under `names`, as `0: person`, as `- person` or in brackets.
std::vector<std::string> namesInYaml(const Path& file) {
    static const QRegularExpression block(R"(^names:[ \t]*(?:\[([^\]]*)\]|[^\n]*\n((?:[ \t-][^\n]*\n?)*)))",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression item(R"(^\s*(?:-|\d+\s*:)?\s*['"]?([^'"#]*))");
    const QRegularExpressionMatch list = block.match(QString::fromStdString(readTextFile(file)));
    std::vector<std::string> names;
    for (const QString& line : list.hasCaptured(1) ? list.captured(1).split(',') : list.captured(2).split('\n'))
        if (const QString name = item.match(line).captured(1).trimmed(); !name.isEmpty())
            names.push_back(name.toStdString());
    return names;
}

std::vector<std::string> classesNear(Path folder) {
    for (int up = 0; up < 3; ++up, folder = folder.parent_path())
        for (const char* name : {"obj.names", "classes.txt", "data.yaml", "dataset.yaml"})
            if (const Path file = folder / name; exists(file))
                return hasExtension(file, {".yaml"}) ? namesInYaml(file) : readNames(file);
    return {"person"}; // as in COCO's classes
}

Mark markOf(const std::vector<std::string>& fields, const std::string& where) {
    if (fields.size() < 5)
        throw Error(Fault::BadInput, "{}: a line needs a class, a centre and a size.", where);
    std::vector<float> numbers;
    for (const std::string& field : std::span(fields).subspan(1))
        numbers.push_back(float(requireNumber(field, where)));
    if (std::any_of(numbers.begin(), numbers.begin() + 4, [](float share) { return std::abs(share) > 2; }))
        throw Error(Fault::BadInput,
                    "{}: YOLO's boxes are in shares of the picture, and this one seems to be in pixels.", where);
    Mark mark{.box = Box::around(numbers[0], numbers[1], numbers[2], numbers[3])};
    if (numbers.size() > 6 || (numbers.size() == 6 && fields.back().find_first_of(".,") != std::string::npos))
        throw Error(Fault::BadInput, "{}: this is a polygon or a pose. Export boxes.", where);
    // Ultralytics adds a score, a track, or both.
    for (const std::string& field : std::span(fields).subspan(5))
        setAttribute(mark, field.find_first_of(".,") == std::string::npos ? "track_id" : "score", field, where);
    return mark;
}

MarkedVideo readYolo(const std::vector<Path>& files) {
    const std::vector<std::string> classes = classesNear(files.front().parent_path());
    MarkedVideo video{.relative = true};
    for (const Path& file : files) {
        const std::string& stem = video.images.emplace_back(toText(file.stem()));
        for (const auto& [line, fields] : readFields(file)) {
            const std::string where = phrase("{}, line {}", toText(file), line);
            Mark& mark = video.marks.emplace_back(markOf(fields, where));
            const int kind = requireWhole(fields[0], where);
            mark.category = kind >= 0 && kind < std::ssize(classes) ? classes[kind] : std::format("class {}", kind);
            mark.image = stem;
        }
    }
    return video;
}

void writeYolo(const Path& folder, const VideoToWrite& video) {
    std::map<int, std::string> lines;
    const auto [width, height] = std::pair(float(video.width), float(video.height));
    for (const Mark& mark : video.marks)
        if (const Box box = intersection(mark.box, {0, 0, width, height});
            box.area() > 0) // trainers refuse shares past 1
            lines[mark.frame] += std::format("0 {:.6f} {:.6f} {:.6f} {:.6f}\n", box.centreX() / width,
                                             box.centreY() / height, box.width / width, box.height / height);
    std::string list;
    std::string sizes;
    for (const auto& [frame, stem] : video.images) {
        writeCacheFile(folder / "obj_train_data" / toPath(stem + ".txt"), lines[frame]);
        list += std::format("data/obj_train_data/{}.jpg\n", stem);
        sizes += std::format("{} {} {}\n", stem, video.height, video.width);
    }
    writeFile(folder / "train.txt", list);
    writeFile(folder / "images.meta", sizes); // with which Datumaro needs no pictures
    writeFile(folder / "obj.names", "person\n");
    writeFile(folder / "obj.data",
              "classes = 1\ntrain = data/train.txt\nnames = data/obj.names\nbackup = backup/\n");
}

/// An empty file is a picture with nobody in it.
bool holdsYolo(const Path& file) {
    if (!hasExtension(file, {".txt"}) || boxFormat("mot").holds(file))
        return false;
    std::string start = startOf(file);
    std::erase(start, '"');
    const auto lines = fieldsOf(start, {});
    return lines.empty()
               ? toText(file.stem()).find_first_of("0123456789") != std::string::npos
               : lines.begin()->second.size() >= 5 &&
                     std::all_of(lines.begin()->second.begin(), lines.begin()->second.begin() + 5, numberIn);
}

} // namespace

BoxFormat yoloFormat() {
    return {"yolo",
            holdsYolo,
            [](const Path& file) { return file.parent_path(); },
            [](const std::vector<Path>& files) { return std::vector{readYolo(files)}; },
            writeYolo,
            "obj_train_data",
            phraseLater("tracks, walks, labels, scores, keyframes, occlusion, or what lies outside the picture")};
}

} // namespace amble
