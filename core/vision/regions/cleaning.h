#pragma once

#include "core/vision/regions/representation.h"

namespace amble {

/// The silhouette of each step of body flow.
std::vector<cv::Mat> masksOf(const std::vector<Step>& steps);

/// Drops the steps in which the picture's edge cuts the person's feet off, unless too few would be left to show it.
void dropCutFeet(Draft& draft, const VideoInfo& info);

/// Cleans computed steps of body flow. Hidden, noisy and frozen ones go: the step before fills a short gap, and a
/// long one is made a whole number of the walker's steps, so that the gait cycle goes on in phase. Slow motion is
/// brought back to a walking pace. `strict` also finds steps that are only partly hidden, which takes silhouettes
/// that are aligned by their own outline.
void cleanSteps(Draft& draft, bool strict);

/// The mean flow of the torso in one picture of body flow.
cv::Point2f torsoFlow(const cv::Mat& picture);

/// Whether the person faces left: by their travel, or where they get nowhere, by their feet, which swing forward
/// faster than they go back.
bool facesLeft(const std::vector<Step>& steps);

} // namespace amble
