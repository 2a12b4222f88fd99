//! Puts a text message back together from its fragments, which may split it anywhere.

use bytestring::ByteString;
use hunchless_schema::wire::MAX_MESSAGE_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageError {
    TooLarge,
    NotUtf8,
}

#[derive(Default)]
pub struct Fragments {
    bytes: Vec<u8>,
    /// An empty fragment counts as one byte, so that no message goes on for ever.
    weight: usize,
}

impl Fragments {
    pub fn add(&mut self, fragment: &[u8]) -> Result<(), MessageError> {
        self.weight += fragment.len().max(1);
        if self.weight > MAX_MESSAGE_BYTES {
            return Err(MessageError::TooLarge);
        }
        self.bytes.extend_from_slice(fragment);
        Ok(())
    }

    pub fn finish(&mut self, last: &[u8]) -> Result<ByteString, MessageError> {
        if !last.is_empty() {
            self.add(last)?;
        }
        std::mem::take(self).bytes.try_into().map_err(|_| MessageError::NotUtf8)
    }
}
