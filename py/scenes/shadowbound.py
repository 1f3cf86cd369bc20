"""Shadowbound's sky, painted once, and its arena, painted on every frame of a wave."""

from __future__ import annotations

from math import pi

from arcade import canvas
from rules.chance import Chance
from rules.shadowbound_wave import HEART_RADIUS, MARGIN, ORB_RADIUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from browser import Element

    from rules.shadowbound import Battle
    from rules.shadowbound_wave import Box, Hazard

CREAM, LAVENDER, GOLD, PINK = "#fff3d6", "#dcd2ff", "#ffd479", "#ff4f86"
DEEP_LAVENDER = "#b3a1f2"
ORB_DISCS = ((DEEP_LAVENDER, 0, 1), (LAVENDER, -0.09, 0.84), ("#fff", -0.32, 0.24))
EDGE_OF_SKY = "#06050f"
GLOWS = {"first-night": ("#251a4d", "#110e2b"), "long-night": ("#3a1440", "#170b26")}
STAR_SEED = 11
STARS = ((0.45, 1, 9000), (0.25, 2, 14000), (0.7, 2, 14000), (1, 2, 70000))  # alpha, size, px² each
BLINKS_A_SECOND = 2.8  # under the three flashes a second that WCAG allows
FULL_SIZE_WITHIN = 0.05  # of the box; further out, an orb dwindles to nothing
POINTER_SECONDS = 0.16  # a warning points to where its orb will be by then


def paint_sky(sky: Element, width: float, height: float, mode: str) -> None:
    ratio = canvas.fit(sky, width, height)
    pen = sky.getContext("2d", {"alpha": False})
    pen.setTransform(width * ratio, 0, 0, height * ratio, 0, 0)
    glow = pen.createRadialGradient(0.5, 0.3, 0, 0.5, 0.5, 0.5)
    for stop, colour in zip((0, 0.6, 1), (*GLOWS[mode], EDGE_OF_SKY), strict=True):
        glow.addColorStop(stop, colour)
    pen.fillStyle = glow
    pen.fillRect(0, 0, 1, 1)

    pen.setTransform(ratio, 0, 0, ratio, 0, 0)
    pen.fillStyle = LAVENDER
    fraction, fill = Chance(STAR_SEED).fraction, pen.fillRect
    for alpha, size, area in STARS:
        pen.globalAlpha = alpha
        for _ in range(int(width * height / area) + 12):
            across, down = fraction(), fraction()
            # A bright star must not pass for a projectile, or for punctuation.
            if alpha < 0.5 or 0.12 < down < 0.32 or not 0.1 < across < 0.9:
                x, y = round(across * width), round(down * height)
                fill(x, y, size, size)
                if alpha == 1:
                    fill(x - 3, y + 0.5, 8, 1)
                    fill(x + 0.5, y - 3, 1, 8)


class Arena:
    """The box and a margin around it, in the canvas's own pixels."""

    def __init__(self, element: Element, box: Box) -> None:
        span = 1 + 2 * MARGIN
        ratio = canvas.fit(element, box.width * span, box.height * span)
        self.width, self.height = box.width * ratio, box.height * ratio
        self.left, self.top = self.width * MARGIN, self.height * MARGIN
        self.orb_radius = ORB_RADIUS * box.scale * ratio
        self.heart_radius = HEART_RADIUS * box.scale * ratio
        self.line = round(3 * ratio)
        self.orb = orb_sprite(self.orb_radius)
        self.warning = warning_sprite(self.orb_radius)
        self.heart = heart_sprite(self.heart_radius)

        # Looking a method up costs several times as much as calling it.
        self.pen = pen = element.getContext("2d")
        self.copy, self.clear, self.fill = pen.drawImage, pen.clearRect, pen.fillRect
        self.outline, self.begin, self.stroke = pen.strokeRect, pen.beginPath, pen.stroke
        self.move_to, self.line_to = pen.moveTo, pen.lineTo

    def paint(self, battle: Battle, calm: bool) -> None:
        left, top, width, height = self.left, self.top, self.width, self.height
        safe_for = battle.safe_until - battle.wave.time
        self.clear(0, 0, width + 2 * left + 1, height + 2 * top + 1)
        self.paint_box(PINK if safe_for > 0.5 else CREAM)

        copy, orb, radius = self.copy, self.orb, self.orb_radius
        near, far, size = -FULL_SIZE_WITHIN, 1 + FULL_SIZE_WITHIN, 2 * radius
        corner_x, corner_y = left - radius, top - radius
        warnings = []
        for hazard, x, y, age in battle.wave.sightings:
            if hazard.is_bar:
                self.paint_bar(hazard, x, y, age)
            elif age < 0.0:
                warnings.append(hazard)
            elif near < x < far and near < y < far:
                copy(orb, corner_x + x * width, corner_y + y * height, size, size)
            else:
                small = radius * (MARGIN - max(-x, -y, x - 1.0, y - 1.0)) / (MARGIN + near)
                if small > 0.0:
                    at_x, at_y = left + x * width - small, top + y * height - small
                    copy(orb, at_x, at_y, small + small, small + small)
        if warnings:
            self.paint_warnings(warnings)

        blinks = safe_for > 0 and (calm or safe_for * BLINKS_A_SECOND % 1 > 0.4)
        self.paint_heart(battle, faded=blinks or battle.ending == "lost")

    def paint_box(self, colour: str) -> None:
        pen, line = self.pen, self.line
        pen.strokeStyle, pen.lineWidth = colour, line
        left, top = round(self.left) - line / 2, round(self.top) - line / 2
        self.outline(left, top, round(self.width) + line, round(self.height) + line)

    def paint_bar(self, bar: Hazard, x: float, y: float, age: float) -> None:
        """A warning is hollow and a live bar solid, so that colour is not the only sign."""
        across = bar.half_width + self.orb_radius / self.width
        down = bar.half_height + self.orb_radius / self.height
        left, right = max(x - across, 0.0), min(x + across, 1.0)
        top, bottom = max(y - down, 0.0), min(y + down, 1.0)
        if left >= right or top >= bottom:
            return
        pen = self.pen
        at_x, at_y = self.left + left * self.width, self.top + top * self.height
        width, height = (right - left) * self.width, (bottom - top) * self.height
        if age < 0.0:
            pen.fillStyle, pen.strokeStyle, pen.lineWidth = "#ffd47930", GOLD, self.line / 2
            self.outline(at_x, at_y, width, height)
        else:
            pen.fillStyle = DEEP_LAVENDER
        self.fill(at_x, at_y, width, height)

    def paint_warnings(self, warnings: list[Hazard]) -> None:
        radius, width, height = self.orb_radius, self.width, self.height
        copy, move_to, line_to, size = self.copy, self.move_to, self.line_to, 2 * radius
        self.pen.strokeStyle, self.pen.lineWidth = "#ffd479a0", self.line / 2
        self.begin()
        for hazard in warnings:
            x, y = self.left + hazard.x * width, self.top + hazard.y * height
            copy(self.warning, x - radius, y - radius, size, size)
            move_to(x, y)
            across, down = hazard.vx * POINTER_SECONDS, hazard.vy * POINTER_SECONDS
            line_to(x + across * width, y + down * height)
        self.stroke()

    def paint_heart(self, battle: Battle, faded: bool) -> None:
        radius = self.heart_radius
        x = self.left + battle.heart.x * self.width - radius
        y = self.top + battle.heart.y * self.height - radius
        if faded:
            self.pen.globalAlpha = 0.45
        self.copy(self.heart, x, y, 2 * radius, 2 * radius)
        if faded:
            self.pen.globalAlpha = 1


def sprite(radius: float) -> tuple[Element, Element]:
    """Give a spare canvas, and a pen for it that draws from -1 to 1 about its centre."""
    half = round(radius + 0.5)
    picture = canvas.spare(2 * half, 2 * half)
    pen = picture.getContext("2d")
    pen.setTransform(half, 0, 0, half, half, half)
    return picture, pen


def orb_sprite(radius: float) -> Element:
    picture, pen = sprite(radius)
    for colour, centre, size in ORB_DISCS:
        pen.fillStyle = colour
        pen.beginPath()
        pen.arc(centre, centre, size, 0, 2 * pi)
        pen.fill()
    return picture


def warning_sprite(radius: float) -> Element:
    picture, pen = sprite(radius)
    pen.strokeStyle, pen.lineWidth = GOLD, 0.24
    pen.arc(0, 0, 0.86, 0, 2 * pi)
    pen.stroke()
    return picture


def heart_sprite(radius: float) -> Element:
    picture, pen = sprite(radius)
    pen.rotate(pi / 4)
    pen.fillStyle = PINK
    pen.fillRect(-0.7, -0.7, 1.4, 1.4)
    pen.fillStyle = "#ffc2d6"
    pen.fillRect(-0.46, -0.46, 0.36, 0.36)
    return picture
