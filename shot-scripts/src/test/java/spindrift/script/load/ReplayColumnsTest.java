package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.model.ModelInstance;
import spindrift.core.camera.CameraPose;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.film.Film;
import spindrift.world.source.WorldSource;

/** Replays as games write them. In each file here, a slash ends a row. */
class ReplayColumnsTest {
    private static final String MODEL = "model '" + Scripts.EXAMPLES.resolve("models/buoy.glb") + "'";
    private static final String KEYS = "key 0.s, at: [0, 9, 0], yaw: 0, pitch: 0, roll: 0, lens: 36;"
            + " key 2.s, at: [30.48, 9, -3.048], yaw: 90, pitch: -45, roll: 45, lens: 18";

    private Scripts scripts;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        scripts = new Scripts(folder);
    }

    private Film load(String csv, String body, String camera) {
        scripts.write("log.csv", csv.replace('/', '\n'));
        return scripts.load(Scripts.shot("", body, camera));
    }

    private Film camera(String csv) {
        return load(csv, "", "replay 'log.csv'");
    }

    private Film ship(String csv) {
        return load(csv, "ship('s') { replay 'log.csv' }", Scripts.FIXED);
    }

    private void assertMovesAsTheKeysDo(Film film) {
        WorldSource keyed = new WorldSource(load("", "", KEYS));
        for (long frame : new long[] {0, 20, 60}) {
            CameraPose pose = new WorldSource(film).timeline().cameraAt(frame);
            CameraPose wanted = keyed.timeline().cameraAt(frame);
            assertThat(pose.position().minus(wanted.position()).length()).isLessThan(1e-3);
            assertThat(pose.forward().minus(wanted.forward()).length()).isLessThan(1e-4);
            assertThat(pose.up().minus(wanted.up()).length()).isLessThan(1e-4);
            assertThat(pose.lensMm()).isCloseTo(wanted.lensMm(), within(1e-3));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "time (seconds),x,y,z,yaw (degrees),pitch (degrees),roll (°),focal length",
                "Time [s],pos.x,pos.y,pos.z,yaw_deg,pitch_deg,roll_deg,focal_length_mm",
                "Timestamp,PositionX,PositionY,PositionZ,RotationYaw,RotationPitch,RotationRoll,FocalLength",
                "# t,cam_x,cam_y,cam_z,heading,tilt,bank,Lens in mm",
                "TIME_S,XPosition,YPosition,ZPosition,YAWDEG,Pitch Angle,camera.roll,lens",
                "Frames,240/Time,12:30/time,posx,posy,posz,yaw,pitch,roll,lens"
            })
    void usualHeadingsAreRead(String header) {
        assertMovesAsTheKeysDo(camera(header + "/0,0,9,0,0,0,0,36/2,30.48,9,-3.048,90,-45,45,18"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "time_ms,x (cm),y (km),z [ft],Yaw [rad],pitchRad,roll (radians),lens (cm)/0,0,0.009,0,0,0,0,3.6"
                        + "/2000,3048,0.009,-10,1.5707963,-0.7853982,0.7853982,1.8",
                "frame,x (mm),y,z,yaw,pitch,roll,fov/0,0,9,0,0,0,0,53.130102/60,30480,9,-3.048,90,-45,45,90",
                "time (frames),x,y,z,yaw,pitch,roll,Vertical FOV/0,0,9,0,0,0,0,31.417276/60,30.48,9,-3.048,90,-45,45,58.715507",
                "time,x,y,z,yaw,pitch,roll,lens/0,0,9,0,72000,360,360,36/2,30.48,9,-3.048,72090,315,45,18",
                "time,x,y,z,yaw,pitch,roll,lens,n/0,0,9,0,0,0,0,36,1/0,0,9,0,0,0,0,36,2/2,30.48,9,-3.048,90,-45,45,18,3",
                "time,time_ms,x,y,z,yaw,heading,pitch,roll,lens/0,0,0,9,0,0,360,0,0,36/2,2000,30.48,9,-3.048,90,90,-45,45,18"
            })
    void unitsWrappedAnglesAndRepeatsAreRead(String csv) {
        assertMovesAsTheKeysDo(camera(csv));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "time,x,y,z,yaw,note/ms,[cm],m,,deg,-/1500,120050,9,0,90,go",
                "time,x,y,z,yaw/1.5,\"1,200.5\",9,0,90",
                "time;x;y;z;yaw/1,5;1.200,5;9;0;90",
                "time;x;y;z;yaw/1,5;1\u202F200,5;9;0;90"
            })
    void aRowOfUnitsAndGroupedThousandsAreRead(String csv) {
        assertThat(camera(csv)).isEqualTo(camera("time,x,y,z,yaw/1.5,1200.5,9,0,90"));
    }

    @Test
    void anotherEncodingSpoilsNeitherADegreeSignNorAnUnusedCell() {
        String csv =
                "time;x;y;z;yaw (°);pitch (°);roll (°);lens;Durée\n0;0;9;0;0;0;0;36;côte\n2;30,48;9;-3,048;90;-45;45;18;é";
        scripts.write("old.csv", csv.getBytes(Charset.forName("windows-1252")));

        assertMovesAsTheKeysDo(load("", "", "replay 'old.csv'"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "frame",
                "tick",
                "timestamp",
                "speed (knots)",
                "vel_x",
                "pitch_rate",
                "RollSpeed",
                "ship_pitch",
                "player_x",
                "input_x",
                "height",
                "role",
                "fog",
                "focus distance",
                "health",
                "time_scale",
                "th",
                "tz"
            })
    void anUnrelatedColumnIsIgnored(String heading) {
        assertThat(camera("time,x,y,z,yaw," + heading + "/0,0,9,0,0,\"7,250\"/2,1.5,9,0,90,3"))
                .isEqualTo(camera("time,x,y,z,yaw/0,0,9,0,0/2,1.5,9,0,90"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ptich         | name it 'pitch'
            rol           | name it 'roll'
            focal lenght  | name it 'lens'
            zoom          | name it 'lens'
            pitch (grad)  | deg, rad
            roll_turns    | deg, rad
            pitch (m)     | deg, rad
            gimbal_pitch  | name it 'pitch'
            diagonal fov  | name it 'hfov'
            qw            | Quaternions
            Rotation.X    | Quaternions
            heading       | differ
            pos_x         | differ
            x             | differ
            """)
    void aColumnThatLooksMeantIsRefusedByName(String heading, String cure) {
        assertThatThrownBy(() -> camera("time,x,y,z,yaw," + heading + "/0,0,9,0,0,7"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("'" + heading + "'", cure, "log.csv");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            time (ticks),x,y,z,yaw/0,0,9,0,0           | 'time (ticks)'
            time,x,y,z (up),yaw/0,0,9,0,0              | 'z (up)'
            time,x,y,z,qx,qy,qz,qw/0,0,9,0,0,0,0,1     | Quaternions
            time,x,y,z,yaw,pitch/0,0,9,0,0,120         | from -90 to 90
            time,x,y,z,yaw/0,0,9,0,0/0,1,9,0,0         | not later
            time;x;y;z;yaw/0;1,250;9;0;0               | may group thousands
            time;x;y;z;yaw/0,5;1.250;9;0;0             | may group thousands
            """)
    void whatCannotBeReadIsRefused(String csv, String cause) {
        assertThatThrownBy(() -> camera(csv)).hasMessageContaining(cause);
    }

    @Test
    void aShipsFilesAreReadAlike() {
        assertThat(ship("Time (ms),Throttle (%),rudder_pct,camera_x/0,100,0,5/1100,50,-25,5/1100,50,-25,6"))
                .isEqualTo(ship("time,throttle,rudder/0,1,0/1.1,0.5,-0.25"));
        assertThat(
                        ship(
                                "t,PlayerX (km),PlayerY,PlayerZ,yaw_deg,Pitch (degrees),roll,throttle,rudder/0,0.5,1,2,90,350,3,1,0"))
                .isEqualTo(ship("time,x,y,z,heading,pitch,roll/0,500,1,2,90,-10,3"));
        assertThatThrownBy(() -> ship("time,throttle,rudder (deg)/0,1,0.5")).hasMessageContaining("'rudder (deg)'");
    }

    @Test
    void aPropTurnsTheShortWayBetweenItsRows() {
        Film film = load(
                "time,x (cm),y,z,heading,roll/810,0,5,0,350,350/812,800,5,0,10,10",
                "prop('p') { " + MODEL + "; replay 'log.csv', from: 810.s }",
                Scripts.FIXED);
        Pose middle = Scripts.sample(film, 30)
                .drawList()
                .itemsOf(ModelInstance.class)
                .get(0)
                .pose();

        assertThat(middle.positionM()).isEqualTo(new Vec3(4, 5, 0));
        assertThat(middle.forward().z()).isCloseTo(-1, within(1e-9));
        assertThat(middle.up().y()).isCloseTo(1, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"812.4, 813.5, 812.4.s", "1700000000.25, 1700000001.35, 1700000000.25.s"})
    void fromMovesAGamesClockToTheStart(String first, String last, String from) {
        String keys = "time,x,y,z,yaw/%s,0,9,0,0/%s,10,9,0,20";
        String inputs = "time,throttle,rudder/%s,1,0/%s,0.5,1";
        String replay = "replay 'log.csv', from: " + from;

        assertThat(load(keys.formatted(first, last), "", replay)).isEqualTo(camera(keys.formatted(0, 1.1)));
        assertThat(load(inputs.formatted(first, last), "ship('s') { " + replay + " }", Scripts.FIXED))
                .isEqualTo(ship(inputs.formatted(0, 1.1)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            812.4      | ``                                             | replay 'log.csv'             | 6
            1700000000 | ``                                             | replay 'log.csv'             | 6
            4          | ``                                             | replay 'log.csv'             | 6
            0          | ``                                             | replay 'log.csv', from: 60.s | 6
            812.4      | ship('s') { replay 'log.csv' }                 | at 0, 9, 0                   | 4
            0          | ship('s') { replay 'log.csv', from: 60.s }     | at 0, 9, 0                   | 4
            812.4      | prop('p') { MODEL; replay 'log.csv' }          | at 0, 9, 0                   | 4
            """)
    void aLogOutsideTheShotIsRefusedAtItsLine(double firstS, String body, String camera, int line) {
        scripts.write("log.csv", "time,x,y,z,yaw\n" + firstS + ",0,9,0,0\n" + (firstS + 1) + ",10,9,0,20");
        BadInputException refusal = scripts.refusal(Scripts.shot("", body.replace("MODEL", MODEL), camera));

        assertThat(refusal).hasMessageContainingAll("from:", "log.csv");
        assertThat(refusal.line()).hasValue(line);
    }

    @Test
    void aShipsLogNeedsOnlyOneOfItsScenesShots() {
        scripts.write("log.csv", "time,x,z,heading\n6,0,0,90\n8,10,0,90");
        Film film = scripts.load("""
                scene('s') { weather { wind 0 }; ship('s') { replay 'log.csv' } }
                shot('before', scene: 's') { duration 1.s; camera { at 0, 9, 0 } }
                shot('after', scene: 's', from: 9.s) { duration 1.s; camera { at 0, 9, 0 } }
                """);

        assertThat(Scripts.sample(film, 30)
                        .drawList()
                        .itemsOf(ModelInstance.class)
                        .get(0)
                        .pose()
                        .positionM()
                        .x())
                .isEqualTo(10);
    }
}
