#include "tests/support/random_edit.h"

#include "core/project/edits.h"
#include "tests/support/support.h"

namespace amble::test {

Annotation sampleAnnotation() {
    Annotation annotation{.labels = {{"place", "hall"}}};
    const int first = annotation.add(straightTrack(10, 100));
    annotation.add(Walk{.track = first, .frames = {10, 50}, .labels = {{"person", "Ada"}}});
    annotation.add(Walk{.track = first, .frames = {70, 109}});
    annotation.add(
        Walk{.track = annotation.add(straightTrack(120, 60)), .frames = {120, 179}, .labels = {{"person", "Bo"}}});
    annotation.add(straightTrack(0, 200, 600, 0));
    return annotation;
}

void editAtRandom(Annotation& annotation, Random& random) {
    std::vector<int> tracks;
    for (const auto& [number, track] : annotation.tracks)
        if (!track.deleted)
            tracks.push_back(number);
    const int frame = random.below(190);
    const Box box{random.between(0, 100), random.between(0, 100), random.between(5, 50), random.between(5, 50)};
    if (tracks.empty() || annotation.walks.empty()) {
        edits::drawTrack(annotation, frame, box);
        return;
    }
    const int track = tracks[random.below(int(tracks.size()))];
    const int other = tracks[random.below(int(tracks.size()))];
    const int walk = std::next(annotation.walks.begin(), random.below(int(annotation.walks.size())))->first;
    const std::vector<std::function<void()>> choices{
        [&] { edits::drawTrack(annotation, frame, box); },
        [&] { edits::setKeyframe(annotation, track, frame, box); },
        [&] { edits::clearKeyframe(annotation, track, frame); },
        [&] { edits::interpolate(annotation, track, frame); },
        [&] { edits::carryForward(annotation, track, frame, std::vector(random.below(10), box)); },
        [&] { edits::splitTrack(annotation, track, frame); },
        [&] { edits::mergeTracks(annotation, track, other); },
        [&] { edits::swapTracks(annotation, track, other, frame); },
        [&] { edits::deleteTrack(annotation, track); },
        [&] { edits::trimWalk(annotation, track, frame, random.below(2) == 0); },
        [&] {
            edits::labelWalks(annotation, {walk}, random.below(2) == 0 ? "person" : "place",
                              std::string(random.below(3), 'x'));
        },
        [&] { annotation.walks.at(walk).excluded = !annotation.walks.at(walk).excluded; },
    };
    choices[random.below(int(choices.size()))]();
}

} // namespace amble::test
