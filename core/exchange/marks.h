#pragma once

#include "core/base/text.h"
#include "core/base/track.h"

#include <climits>
#include <optional>

namespace amble {

/// One box, as other tools' files hold it.
struct Mark {
    /// Counted as the file counts; with `image` set, unused.
    int frame = 0;
    std::string image; ///< Where the file names pictures in place of numbering frames: the name's stem.
    std::optional<int> track;
    Box box;
    float score = 1;
    bool keyframe = true;
    bool byHand = false;    ///< The file says that it is a keyframe; others only have a box.
    bool continues = false; ///< The person is in the picture ever since the track's mark before.

    std::string category;
    Labels attributes;
    bool stays = false; ///< The box stays where it is until the video ends.
    bool occluded = false;
};

/// What a file, or a folder of files, says of one video.
struct MarkedVideo {
    Path source;
    std::vector<std::string> names; ///< What it calls the video.
    int width = 0;                  ///< Zero where it does not say.
    int height = 0;
    bool relative = false; ///< Boxes are in shares of the picture.
    int firstNumber = 0;   ///< Of the video's first frame, where frames are numbered.

    int lastFrame = INT_MAX;         ///< The last that was looked at.
    std::vector<std::string> images; ///< Every picture that it lists, with boxes or without.
    std::vector<Mark> marks;
    std::map<std::string, int> skipped; ///< What it holds beside boxes, and how often.

    /// Adds another part of the same data set.
    void append(MarkedVideo other);
};

/// A video on its way out.
struct VideoToWrite {
    std::string name;
    int width = 0;
    int height = 0;
    int frames = 0;
    double fps = 0;
    std::vector<Mark> marks; ///< By track and then by frame, counted from 0.
    /// The frames that have a box, and the first, which shows a reader where the counting starts; with the stem of
    /// each one's picture.
    std::map<int, std::string> images;
};

/// Larger files are refused.
constexpr std::uintmax_t largestBoxFile = 512U << 20U;

struct BoxFormat {
    std::string name;
    /// Whether a file is one of this format's. Those that `read` should take together have one `groupOf`.
    bool (*holds)(const Path& file);
    Path (*groupOf)(const Path& file);
    std::vector<MarkedVideo> (*read)(const std::vector<Path>& files);
    void (*write)(const Path& folder, const VideoToWrite& video);
    const char* imageFolder;
    const char* cannotHold;
    /// What its files call a frame: its picture's name, its number, or its number with every picture named after
    /// that.
    enum class Frames : std::uint8_t { ByPicture, ByNumber, ByNumberedPicture } frames = Frames::ByPicture;
};
const std::vector<BoxFormat>& boxFormats();
/// One that is known to be there.
const BoxFormat& boxFormat(const std::string& name);

/// Reads the file, or every such file at or below a folder. An empty `format` is found from the files.
std::vector<MarkedVideo> readBoxFiles(const Path& path, const std::string& format);

} // namespace amble
