// Plays the pieces that the program mixes, end to end.
const AHEAD_SECONDS = 0.1;

export class Sound {
    constructor() {
        /** @type {AudioContext | undefined} */
        this.device = undefined;
        this.end = 0; // of what is queued, in samples
    }

    /** @param {number} sampleRate */
    open(sampleRate) {
        try {
            const device = this.device = new AudioContext({sampleRate});
            // A page is silent until it has been touched.
            for (const gesture of ['keydown', 'mousedown', 'touchend']) {
                addEventListener(gesture, () => device.resume(), true);
            }
            return true;
        } catch (absent) {
            return false;
        }
    }

    /** @returns {number} pairs of samples */
    wanted() {
        if (!this.device || this.device.state !== 'running') {
            return 0;
        }
        const {currentTime, sampleRate} = this.device;
        this.end = Math.max(this.end, Math.ceil(currentTime * sampleRate));
        return Math.max(0, Math.floor((currentTime + AHEAD_SECONDS) * sampleRate) - this.end);
    }

    /** @param {Float32Array} pairs left and right in turn */
    queue(pairs) {
        const device = /** @type {AudioContext} */ (this.device);
        const buffer = device.createBuffer(2, pairs.length / 2, device.sampleRate);
        const sides = [buffer.getChannelData(0), buffer.getChannelData(1)];
        pairs.forEach((sample, index) => (sides[index & 1][index >> 1] = sample));
        const source = new AudioBufferSourceNode(device, {buffer});
        source.connect(device.destination);
        source.start(this.end / device.sampleRate);
        this.end += buffer.length;
    }
}
