#pragma once

#include "core/project/annotation.h"

/// The user's edits. Each keeps every walk inside its track, and apart from the track's other walks. An edit that
/// makes no sense throws an Error that says why, and changes nothing.
namespace amble::edits {

/// Starts a track with one keyframe, and returns its number.
int drawTrack(Annotation& annotation, int frame, const Box& box);
/// Sets a keyframe; the carried boxes beside it follow. Outside the track, it lengthens the track and its walk.
void setKeyframe(Annotation& annotation, int track, int frame, const Box& box);
/// Marks the person as occluded, or no longer so, from this frame up to where the mark next changes.
void toggleOccluded(Annotation& annotation, int track, int frame);
/// Turns a keyframe or detection into a carried box, or shortens the track if it is at an end.
void clearKeyframe(Annotation& annotation, int track, int frame);
/// Puts the boxes between the user's keyframes before and after `frame` on a straight line.
void interpolate(Annotation& annotation, int track, int frame);
/// Sets the carried boxes that follow `frame`, up to the user's next keyframe.
void carryForward(Annotation& annotation, int track, int frame, const std::vector<Box>& boxes);

/// Moves the boxes from `frame` on to a new track, and returns its number. Both halves of a walk keep its labels.
int splitTrack(Annotation& annotation, int track, int frame);
/// Joins `other` to `track`. Where both have a box, a keyframe wins; else one fades into the other if it
/// takes over from it, so that the box does not jump.
void mergeTracks(Annotation& annotation, int track, int other);
/// Exchanges the boxes of two tracks from `frame` on: the repair for people who were swapped as they crossed.
/// A walk that spans the frame keeps the labels of its start.
void swapTracks(Annotation& annotation, int track, int other, int frame);
void deleteTrack(Annotation& annotation, int track);

/// Makes `frame` the first or last of the walk that is nearest on that side, or of a new one if there is none.
/// Returns the walk's number.
int trimWalk(Annotation& annotation, int track, int frame, bool start);

/// An empty value removes the label.
void setLabel(Labels& labels, const std::string& name, const std::string& value);
/// Gives these walks the value, whatever their video's label says. The video's other walks keep theirs.
void labelWalks(Annotation& annotation, const std::vector<int>& walks, const std::string& name,
                const std::string& value);

/// Adds `other`'s labels and exclusion to a walk. Where their labels disagree, it notes a conflict.
void inherit(Walk& walk, const Walk& other);

} // namespace amble::edits
