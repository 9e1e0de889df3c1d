package spindrift.core.text;

/** The fonts that come with the program. Their licences are stored beside them. */
public enum BundledFont {
    /** Cinzel: inscriptional capitals, in Latin only. */
    DISPLAY("/spindrift/titles/fonts/Cinzel-SemiBold.ttf"),
    SERIF("/net/sf/jasperreports/fonts/dejavu/DejaVuSerif.ttf"),
    /** The font with the widest character coverage. */
    SANS("/net/sf/jasperreports/fonts/dejavu/DejaVuSans.ttf"),
    BOLD("/net/sf/jasperreports/fonts/dejavu/DejaVuSans-Bold.ttf"),
    MONO("/net/sf/jasperreports/fonts/dejavu/DejaVuSansMono.ttf"),
    /** IM FELL English: a seventeenth-century book face, in Latin only. */
    ANTIQUE("/spindrift/titles/fonts/IMFellEnglish-Regular.ttf"),
    /** The italic of {@link #ANTIQUE}. */
    ITALIC("/spindrift/titles/fonts/IMFellEnglish-Italic.ttf");

    /** The usual distance from one baseline to the next, in ems. */
    public static final double DEFAULT_LEADING_EM = 1.3;

    private final String resource;

    BundledFont(String resource) {
        this.resource = resource;
    }

    /** Returns the path of the font file among the resources. */
    public String resource() {
        return resource;
    }
}
