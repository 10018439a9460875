#pragma once

#include <QMouseEvent>
#include <QSlider>
#include <QStyle>
#include <QStyleOptionSlider>

namespace amble {

/// A slider whose handle goes to where it is clicked, as in a video player.
class SeekBar : public QSlider {
public:
    SeekBar() : QSlider(Qt::Horizontal) {
        setTracking(false);
        setFocusPolicy(Qt::NoFocus);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        QStyleOptionSlider option;
        initStyleOption(&option);
        const QRect handle = style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
        if (event->button() == Qt::LeftButton && !handle.contains(event->pos()))
            setSliderPosition(QStyle::sliderValueFromPosition(minimum(), maximum(),
                                                              event->pos().x() - handle.width() / 2,
                                                              width() - handle.width(), option.upsideDown));
        QSlider::mousePressEvent(event);
    }
};

} // namespace amble
