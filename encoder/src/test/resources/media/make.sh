#!/bin/sh
# Makes the files in this folder with the ffmpeg program (5.1), as other tools than Spindrift write them.
set -eu
cd "$(dirname "$0")"
ff() { ffmpeg -nostdin -v error -y "$@"; }

# Six frames of four quarters: C83228 and 28B446 above, 3246D2 and white below.
quarters() {
    size=$1 rate=$2 filters=$3
    shift 3
    ff -f lavfi -i "color=white:s=$size:r=$rate,format=gbrp,trim=end_frame=6,geq=interpolation=nearest\
:r='if(lt(Y,H/2),if(lt(X,W/2),200,40),if(lt(X,W/2),50,255))'\
:g='if(lt(Y,H/2),if(lt(X,W/2),50,180),if(lt(X,W/2),70,255))'\
:b='if(lt(Y,H/2),if(lt(X,W/2),40,70),if(lt(X,W/2),210,255))',$filters" "$@"
}
yuv() { echo "scale=out_color_matrix=$1:out_range=$2,format=$3"; }
bt709=$(yuv bt709 tv yuv420p)
quarters 64x32 30 "$bt709" -crf 1 -colorspace bt709 bt709.mp4
quarters 1280x720 30 "$bt709" -crf 10 -frames:v 1 untagged-hd.mp4
quarters 64x32 30 "$(yuv bt601 tv yuv420p)" -crf 1 untagged-sd.mp4
quarters 64x32 30 "$(yuv bt601 pc yuvj420p)" -crf 1 full-range.mp4
quarters 64x32 30 "$(yuv bt601 tv yuv420p)" -crf 1 -colorspace bt470bg -color_primaries bt470bg -color_trc smpte170m pal.mp4
quarters 64x32 30 "$bt709" -crf 1 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 srgb.mp4
quarters 64x32 30 "$bt709" -crf 1 -colorspace bt709 -flags +ildct interlaced.mp4
quarters 64x32 30 zscale=pin=709:tin=709:min=gbr:rin=full:p=2020:t=709:m=2020_ncl:r=limited,format=yuv420p10le \
    -crf 1 -frames:v 1 -colorspace bt2020nc -color_primaries bt2020 -color_trc bt2020-10 bt2020.mp4
quarters 64x32 30 "$(yuv bt2020 tv yuv420p10le)" -frames:v 1 -colorspace bt2020nc -color_trc smpte2084 hdr.mp4
quarters 32x32 30 "$bt709,setsar=2" -crf 1 -colorspace bt709 anamorphic.mp4
quarters 64x32 30 "$bt709,setsar=0" -crf 1 -colorspace bt709 -write_crc32 0 bt709.mkv
quarters 64x32 30 "format=rgba,colorchannelmixer=aa=0.5,$(yuv bt709 tv yuva420p)" -lossless 1 -frames:v 1 -colorspace bt709 half-alpha.webm
quarters 64x32 30 "format=rgba,colorchannelmixer=aa=0.5,$(yuv bt709 tv yuva444p10le)" -c:v prores_ks -frames:v 1 \
    -colorspace bt709 -color_primaries bt709 -color_trc bt709 half-alpha.mov
quarters 64x32 30 "format=rgba,$(yuv bt709 tv yuva444p10le)" -c:v prores_ks -frames:v 1 \
    -colorspace bt709 -color_primaries bt709 -color_trc bt709 opaque-alpha.mov
quarters 64x32 30 null -frames:v 1 -pix_fmt rgb24 cover.png
for turn in 90 180 270; do ff -i bt709.mp4 -c copy -metadata:s:v rotate=$turn turned-$turn.mp4; done
ff -i bt709.mp4 -frames:v 1 -c copy -bsf:v h264_metadata=display_orientation=insert:flip=horizontal mirrored.mp4

# Frame N has the grey level 20 N.
steps() {
    rate=$1 filters=$2
    shift 2
    ff -f lavfi -i "color=s=16x16:r=$rate,format=gbrp,trim=end_frame=12,geq=r=20*N:g=20*N:b=20*N,$filters" -vsync vfr "$@"
}
steps 30 format=yuv420p -crf 1 steps.mp4
steps 30 "select='not(between(n,4,6))',format=yuv420p" -crf 1 variable.mp4
ff -i variable.mp4 -c copy variable.mkv
ff -i variable.mp4 -vf fps=30 -crf 1 held.mp4
steps 60000/1001 format=yuv420p -crf 1 steps-5994.mkv
ff -i steps-5994.mkv -c copy remuxed-5994.mp4
ff -i steps.mp4 -c copy steps.ts
ff -ss 0.1 -i steps.mp4 -c copy trimmed.mp4

# Half a second of a quiet tone, with a click at 0.25 s.
click="aevalsrc='0.02*sin(2*PI*300*t)+0.8*between(t,0.25,0.2503)':s=44100:d=0.5"
for type in mp3 m4a opus ogg; do ff -f lavfi -i "$click" -ac 2 -b:a 64k click.$type; done
ff -f lavfi -i "$click" -ac 2 -b:a 64k next.opus
ff -f lavfi -i "$click" -ar 22050 -b:a 48k mono.mp3
ff -f lavfi -i "$click" -ar 16000 -sample_fmt s16 -frame_size 512 -metadata_header_padding 0 click.flac
ff -f lavfi -i "$click" -af "aselect='not(between(t,0.05,0.2))'" -ar 16000 -c:a pcm_s16le gap.mka
ff -i click.mp3 -i cover.png -map 0 -map 1 -c copy cover.mp3
for type in mp4 mkv ts; do
    ff -i steps.mp4 -f lavfi -i "$click" -c:v copy -c:a aac -b:a 48k prompt.$type
    ff -i steps.mp4 -itsoffset 0.5 -f lavfi -i "$click" -c:v copy -c:a aac -b:a 48k late.$type
done
rm cover.png
