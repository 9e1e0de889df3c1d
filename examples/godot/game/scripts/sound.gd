extends Node
## Synthesises and plays the engine hum and the ring chime.

const MIX_RATE := 22050
## The pitch of successive chimes, as a major pentatonic scale.
const CHIME_PITCHES: Array[float] = [1.0, 1.125, 1.25, 1.5, 1.667]

@onready var _engine: AudioStreamPlayer = $Engine
@onready var _chime: AudioStreamPlayer = $Chime


func _ready() -> void:
	var hum := _synthesise(0.5, _hum_sample)
	hum.loop_mode = AudioStreamWAV.LOOP_FORWARD
	hum.loop_end = int(MIX_RATE * 0.5)
	_engine.stream = hum
	_engine.play()
	_chime.stream = _synthesise(1.2, _chime_sample)


func _exit_tree() -> void:
	_engine.stop()
	_chime.stop()
	# The mixer releases a stopped sound on its next block. Godot reports a leak if it quits before then.
	OS.delay_msec(200)


## Sets the engine's pitch from the speed, given as a fraction of top speed.
func set_engine_speed(fraction: float) -> void:
	_engine.pitch_scale = 0.3 + fraction


## Plays the chime for the ring with the given index.
func play_chime(index: int) -> void:
	_chime.pitch_scale = CHIME_PITCHES[index % CHIME_PITCHES.size()]
	_chime.play()


func _hum_sample(time: float) -> float:
	var sum := 0.0
	for harmonic in range(1, 8):
		sum += sin(TAU * 72.0 * harmonic * time + harmonic * harmonic) / harmonic
	return sum * (0.34 + 0.08 * sin(TAU * 18.0 * time))


func _chime_sample(time: float) -> float:
	return _bell(784.0, time) + _bell(1176.0, maxf(time - 0.08, 0.0))


func _bell(frequency: float, time: float) -> float:
	var tone := sin(TAU * frequency * time) + 0.3 * sin(TAU * frequency * 3.0 * time) * exp(-8.0 * time)
	return 0.4 * tone * exp(-5.5 * time) * minf(time * 300.0, 1.0)


func _synthesise(seconds: float, sample: Callable) -> AudioStreamWAV:
	var count := int(seconds * MIX_RATE) + 1
	var data := PackedByteArray()
	data.resize(count * 2)
	for i in count:
		data.encode_s16(i * 2, int(clampf(sample.call(float(i) / MIX_RATE), -1.0, 1.0) * 32767.0))
	var stream := AudioStreamWAV.new()
	stream.format = AudioStreamWAV.FORMAT_16_BITS
	stream.mix_rate = MIX_RATE
	stream.data = data
	return stream
