extends RefCounted
## The connection to the host. Every call blocks.

const NEWLINE = 10

var _peer := StreamPeerTCP.new()


## Connects, and returns the start message.
func open() -> Dictionary:
	_peer.connect_to_host("127.0.0.1", int(OS.get_environment("SPINDRIFT_PORT")))
	while _peer.poll() == OK and _peer.get_status() == StreamPeerTCP.STATUS_CONNECTING:
		OS.delay_msec(1)
	_peer.set_no_delay(true)
	send({"protocol": 1, "token": OS.get_environment("SPINDRIFT_TOKEN")})
	return receive()


func send(head: Dictionary, pixels := PackedByteArray(), sound := PackedByteArray()) -> void:
	for block: PackedByteArray in [JSON.stringify(head, "", false, true).to_utf8_buffer(), pixels, sound]:
		_peer.put_u32(block.size())
		_peer.put_data(block)


## Returns the next request. The process ends if the host has gone.
func receive() -> Dictionary:
	var line := PackedByteArray()
	while line.is_empty() or line[-1] != NEWLINE:
		var result := _peer.get_data(maxi(_peer.get_available_bytes(), 1))
		if result[0] != OK:
			OS.kill(OS.get_process_id())
		line.append_array(result[1])
	return JSON.parse_string(line.get_string_from_utf8())
