//! Confinement on Windows: a low integrity level.
//!
//! A low process can write only to what is labelled low, and a file without a label counts as
//! medium. Its children inherit the level. The network stays open.

use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::ptr::{null, null_mut};
use std::{env, io};

use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, ConvertStringSidToSidW, SDDL_REVISION_1,
    SE_FILE_OBJECT, SetNamedSecurityInfoW,
};
use windows_sys::Win32::Security::{
    GetLengthSid, GetSecurityDescriptorSacl, LABEL_SECURITY_INFORMATION, SID_AND_ATTRIBUTES,
    SetTokenInformation, TOKEN_ADJUST_DEFAULT, TOKEN_MANDATORY_LABEL, TokenIntegrityLevel,
};
use windows_sys::Win32::System::SystemServices::SE_GROUP_INTEGRITY;
use windows_sys::Win32::System::Threading::{CREATE_SUSPENDED, OpenProcessToken};
use windows_sys::core::{PCWSTR, w};

use super::{own, resume, succeeded};
use crate::native::folder::Folder;
use crate::program::Confinement;

const LOW_LEVEL: PCWSTR = w!("S-1-16-4096");

/// A low label, which files and folders below inherit.
const LOW_LABEL: PCWSTR = w!("S:(ML;OICI;NW;;;LW)");

/// Some file systems keep no label, and Wine enforces none. So a real write is tried.
pub(in crate::native) fn probe() -> Confinement {
    Confinement { files: stops_a_write().unwrap_or(false), network: false }
}

fn stops_a_write() -> Option<bool> {
    let outer = Folder::new().ok()?;
    let inner = tempfile::tempdir_in(outer.path()).ok()?;
    let mut child = Command::new(env::var_os("ComSpec")?)
        .raw_arg(r"/d /c echo x>inside & echo x>..\outside")
        .current_dir(inner.path())
        .stderr(Stdio::null())
        .creation_flags(CREATE_SUSPENDED)
        .spawn()
        .ok()?;
    if confine(&child, inner.path()).and_then(|()| resume(&child)).is_err() {
        _ = child.kill();
    }
    child.wait().ok()?;
    Some(inner.path().join("inside").exists() && !outer.path().join("outside").exists())
}

/// Lets `child`, which is still suspended, write only in `folder`.
pub(super) fn confine(child: &Child, folder: &Path) -> io::Result<()> {
    label_low(folder)?;
    lower(child)
}

fn label_low(folder: &Path) -> io::Result<()> {
    let name: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut descriptor = null_mut();
    let mut label = null_mut();
    // SAFETY: the strings end in 0, and `label` points into `descriptor`, which is freed last.
    let error = unsafe {
        succeeded(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            LOW_LABEL,
            SDDL_REVISION_1,
            &mut descriptor,
            null_mut(),
        ))?;
        GetSecurityDescriptorSacl(descriptor, &mut 0, &mut label, &mut 0);
        let error = SetNamedSecurityInfoW(
            name.as_ptr(),
            SE_FILE_OBJECT,
            LABEL_SECURITY_INFORMATION,
            null_mut(),
            null_mut(),
            null(),
            label,
        );
        LocalFree(descriptor);
        error
    };
    if error == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(error as i32)) }
}

/// A new process has a token of its own, whose level may be lowered without a privilege.
fn lower(child: &Child) -> io::Result<()> {
    let mut token = null_mut();
    let mut level = null_mut();
    // SAFETY: the process's handle is open, the token's is new, and `level` is freed last.
    unsafe {
        succeeded(OpenProcessToken(child.as_raw_handle(), TOKEN_ADJUST_DEFAULT, &mut token))?;
        let token = own(token)?;
        succeeded(ConvertStringSidToSidW(LOW_LEVEL, &mut level))?;
        let label = TOKEN_MANDATORY_LABEL {
            Label: SID_AND_ATTRIBUTES { Sid: level, Attributes: SE_GROUP_INTEGRITY as u32 },
        };
        let lowered = succeeded(SetTokenInformation(
            token.as_raw_handle(),
            TokenIntegrityLevel,
            (&raw const label).cast(),
            size_of_val(&label) as u32 + GetLengthSid(level),
        ));
        LocalFree(level);
        lowered
    }
}
