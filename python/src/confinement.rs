//! Limits that Linux puts on the process of a student's file. Each holds for the calling thread and
//! for the threads that it starts later, and cannot be lifted.

use std::path::PathBuf;

use pyo3::{exceptions::PyOSError, prelude::*};

/// With Landlock, allows only these files and folders.
#[pyfunction]
pub fn confine_files(
    listable: Vec<PathBuf>,
    readable: Vec<PathBuf>,
    writable: Vec<PathBuf>,
) -> PyResult<()> {
    system::confine_files(listable, readable, writable).map_err(PyOSError::new_err)
}

/// With seccomp, refuses the ways of reaching other processes and files that Landlock leaves open.
#[pyfunction]
pub fn confine_calls() -> PyResult<()> {
    system::confine_calls().map_err(PyOSError::new_err)
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod system {
    use std::{collections::BTreeMap, env::consts::ARCH, path::PathBuf};

    use landlock::{
        ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
        Scope, path_beneath_rules,
    };
    use seccompiler::{
        BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
        SeccompRule,
    };

    /// Before this version, which came with Linux 6.2, any file could still be emptied.
    const OLDEST: ABI = ABI::V3;
    const NEWEST: ABI = ABI::V6;

    const REFUSED: &[libc::c_long] = &[
        libc::SYS_socket,
        libc::SYS_io_uring_setup,
        libc::SYS_kill,
        libc::SYS_tkill,
        libc::SYS_tgkill,
        libc::SYS_pidfd_send_signal,
        libc::SYS_rt_sigqueueinfo,
        libc::SYS_rt_tgsigqueueinfo,
        libc::SYS_setpriority,
        libc::SYS_sched_setaffinity,
        libc::SYS_sched_setscheduler,
        libc::SYS_sched_setattr,
        libc::SYS_fchmod,
        libc::SYS_fchmodat,
        libc::SYS_fchown,
        libc::SYS_fchownat,
        libc::SYS_utimensat,
        libc::SYS_setxattr,
        libc::SYS_lsetxattr,
        libc::SYS_fsetxattr,
        libc::SYS_removexattr,
        libc::SYS_lremovexattr,
        libc::SYS_fremovexattr,
    ];
    #[cfg(target_arch = "x86_64")]
    const OLDER_FORMS: &[libc::c_long] = &[
        libc::SYS_fork,
        libc::SYS_vfork,
        libc::SYS_chmod,
        libc::SYS_chown,
        libc::SYS_lchown,
        libc::SYS_utime,
        libc::SYS_utimes,
        libc::SYS_futimesat,
    ];
    #[cfg(not(target_arch = "x86_64"))]
    const OLDER_FORMS: &[libc::c_long] = &[];
    /// `clone3`, `fchmodat2`, `setxattrat` and `removexattrat`, which have one number everywhere.
    /// Told that they do not exist, the C library uses the older calls.
    const NEWER_FORMS: [libc::c_long; 4] = [435, 452, 463, 466];

    pub fn confine_files(
        listable: Vec<PathBuf>,
        readable: Vec<PathBuf>,
        writable: Vec<PathBuf>,
    ) -> Result<(), &'static str> {
        let restrict = || {
            Ruleset::default()
                .set_compatibility(CompatLevel::HardRequirement)
                .handle_access(AccessFs::from_all(OLDEST))?
                .set_compatibility(CompatLevel::BestEffort)
                .handle_access(AccessFs::from_all(NEWEST))?
                .scope(Scope::from_all(NEWEST))?
                .create()?
                .add_rules(path_beneath_rules(listable, AccessFs::ReadDir))?
                .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
                .add_rules(path_beneath_rules(writable, AccessFs::from_all(NEWEST)))?
                .restrict_self()
        };
        restrict().map(drop).map_err(|_| "that needs Linux 6.2 or later, with Landlock switched on")
    }

    pub fn confine_calls() -> Result<(), &'static str> {
        let restrict = || {
            let if_first_argument = |test, value| {
                let condition = SeccompCondition::new(0, SeccompCmpArgLen::Dword, test, value)?;
                SeccompRule::new(vec![condition]).map(|rule| vec![rule])
            };
            let thread = libc::CLONE_THREAD.unsigned_abs().into();
            let starts_a_process = if_first_argument(SeccompCmpOp::MaskedEq(thread), 0)?;
            let limits_another = if_first_argument(SeccompCmpOp::Ne, 0)?;
            let mut calls = always(&[REFUSED, OLDER_FORMS].concat());
            calls.insert(libc::SYS_clone, starts_a_process);
            calls.insert(libc::SYS_prlimit64, limits_another);
            refuse(calls, libc::EPERM)?;
            refuse(always(&NEWER_FORMS), libc::ENOSYS)
        };
        restrict().map_err(|_| "that needs Linux with seccomp switched on")
    }

    type Calls = BTreeMap<i64, Vec<SeccompRule>>;

    fn always(calls: &[libc::c_long]) -> Calls {
        calls.iter().map(|&call| (call, Vec::new())).collect()
    }

    fn refuse(calls: Calls, error: i32) -> Result<(), seccompiler::Error> {
        let refusal = SeccompAction::Errno(error.unsigned_abs());
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, refusal, ARCH.try_into()?)?;
        seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
    }
}

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
mod system {
    use std::path::PathBuf;

    pub fn confine_files(
        _: Vec<PathBuf>,
        _: Vec<PathBuf>,
        _: Vec<PathBuf>,
    ) -> Result<(), &'static str> {
        Err("that needs 64-bit Linux")
    }

    pub fn confine_calls() -> Result<(), &'static str> {
        Err("that needs 64-bit Linux")
    }
}
