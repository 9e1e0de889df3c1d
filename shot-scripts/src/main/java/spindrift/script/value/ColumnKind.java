package spindrift.script.value;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.util.Locale;
import spindrift.core.math.Measure;

/**
 * A quantity that a column of a replay can hold, with the headings that name it.
 *
 * <p>A name is lower-case words. A fallback name is read only if no column has one of the primary names, since a log
 * may well have both a time and a frame number, or both a heading and a course.
 */
public enum ColumnKind {
    TIME(
            Measure.TIME,
            "time",
            "t,timestamp,time stamp,ts,elapsed,elapsed time,time elapsed,game time,sim time,simulation time,seconds,"
                    + "secs,sec,milliseconds,millis,ms"),
    FRAME(Measure.TIME, "", "frame,frames,frame number,frame no,frame num,frame index,frame id,frame count"),
    X(Measure.LENGTH, "x," + positions("x"), "east,easting,px,tx"),
    Y(Measure.LENGTH, "y," + positions("y"), "height,altitude,alt,heave,py,ty"),
    Z(Measure.LENGTH, "z," + positions("z"), "south,pz,tz"),
    YAW(Measure.ANGLE, "yaw,heading,hdg", "pan,bearing,azimuth,course"),
    PITCH(Measure.ANGLE, "pitch", "tilt"),
    ROLL(Measure.ANGLE, "roll", "bank,heel"),
    LENS(Measure.LENS, "lens,focal length,focal,focal len,lens length,lens focal length,current focal length", ""),
    HORIZONTAL_FOV(
            Measure.ANGLE,
            "hfov,h fov,fov h,fov x,x fov,horizontal fov,fov horizontal,horizontal field of view,"
                    + "field of view horizontal",
            "fov,field of view"),
    VERTICAL_FOV(
            Measure.ANGLE,
            "vfov,v fov,fov v,fov y,y fov,vertical fov,fov vertical,vertical field of view,field of view vertical",
            ""),
    THROTTLE(Measure.PLAIN, "throttle,throttle input,input throttle", ""),
    RUDDER(Measure.PLAIN, "rudder,rudder input,input rudder", "steering,steer");

    final Measure measure;
    final ImmutableList<String> names;
    final ImmutableList<String> fallbackNames;

    ColumnKind(Measure measure, String names, String fallbackNames) {
        this.measure = measure;
        this.names = split(names);
        this.fallbackNames = split(fallbackNames);
    }

    private static String positions(String axis) {
        return "pos @,@ pos,position @,@ position,loc @,@ loc,location @,@ location,translation @,translate @,coord @,@ coord,@ coordinate"
                .replace("@", axis);
    }

    private static ImmutableList<String> split(String names) {
        return ImmutableList.copyOf(Splitter.on(',').omitEmptyStrings().split(names));
    }

    /** Returns the name that messages use. */
    public String word() {
        return names.isEmpty() ? name().toLowerCase(Locale.ROOT) : names.get(0);
    }
}
