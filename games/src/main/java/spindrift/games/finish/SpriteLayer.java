package spindrift.games.finish;

import spindrift.core.frame.Frame;
import spindrift.core.math.Scalars;
import spindrift.titles.card.Sprite;

/** A title's sprite at some opacity. This is the CPU version of {@code overlay.frag}. */
record SpriteLayer(Sprite sprite, float opacity) {
    private static final int RGBA = 4;
    private static final int ALPHA = 3;

    /** Composites the sprite over one row of display-encoded RGB. */
    void drawOver(float[] row, int y) {
        int scale = sprite.texelPx();
        if (y < sprite.top() * scale || y >= (sprite.top() + sprite.height()) * scale) {
            return;
        }
        float down = (y + 0.5f) / scale - 0.5f - sprite.top();
        int right = Math.min((sprite.left() + sprite.width()) * scale, row.length / Frame.CHANNELS);
        for (int x = Math.max(sprite.left() * scale, 0); x < right; x++) {
            float across = (x + 0.5f) / scale - 0.5f - sprite.left();
            float alpha = opacity * sample(across, down, ALPHA);
            for (int channel = 0; alpha > 0 && channel < Frame.CHANNELS; channel++) {
                int at = Frame.CHANNELS * x + channel;
                row[at] = Math.min(opacity * sample(across, down, channel) + (1 - alpha) * row[at], 1);
            }
        }
    }

    /** Interpolates between texels, whose centres are at whole coordinates. */
    private float sample(float x, float y, int channel) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        if (sprite.texelPx() == 1) {
            return texel(left, top, channel);
        }
        double upper = Scalars.mix(texel(left, top, channel), texel(left + 1, top, channel), x - (float) left);
        double lower = Scalars.mix(texel(left, top + 1, channel), texel(left + 1, top + 1, channel), x - (float) left);
        return (float) Scalars.mix(upper, lower, y - (float) top);
    }

    private float texel(int x, int y, int channel) {
        int column = Math.min(Math.max(x, 0), sprite.width() - 1);
        int line = Math.min(Math.max(y, 0), sprite.height() - 1);
        return sprite.rgba()[RGBA * (line * sprite.width() + column) + channel];
    }
}
